akamai: {name: Akamai}
daytona: {name: Daytona}
gpuwerk: {name: GPUwerk}
hetzner: {name: Hetzner}
oracle: {name: Oracle Cloud}
vastai: {name: Vast.ai}
