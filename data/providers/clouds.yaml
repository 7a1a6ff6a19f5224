aws: {name: AWS}
azure: {name: Azure}
baseten: {name: Baseten}
cerebrium: {name: Cerebrium}
coreweave: {name: CoreWeave}
crusoe: {name: Crusoe}
datacrunch: {name: DataCrunch}
digitalocean: {name: DigitalOcean}
fal: {name: fal}
fireworks: {name: Fireworks AI}
gcp: {name: Google Cloud}
gmicloud: {name: GMI Cloud}
hotaisle: {name: Hot Aisle}
hyperai: {name: HyperAI}
hyperstack: {name: Hyperstack}
impossiblecloud: {name: Impossible Cloud}
jarvislabs: {name: Jarvislabs}
koyeb: {name: Koyeb}
lambda: {name: Lambda}
latitude: {name: Latitude.sh}
lium: {name: Lium}
massedcompute: {name: Massed Compute}
modal: {name: Modal}
nebius: {name: Nebius}
ovh: {name: OVHcloud}
primeintellect: {name: Prime Intellect}
replicate: {name: Replicate}
runpod: {name: RunPod}
salad: {name: Salad}
scaleway: {name: Scaleway}
sfcompute: {name: SF Compute}
spheron: {name: Spheron}
synteq: {name: Synteq}
tensordock: {name: TensorDock}
thundercompute: {name: Thunder Compute}
together: {name: Together AI}
voltagepark: {name: Voltage Park}
vultr: {name: Vultr}
