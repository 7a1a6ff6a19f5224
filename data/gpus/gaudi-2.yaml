name: Gaudi 2
architecture: gaudi2
segment: datacenter
pairs: core
memory:
  source: ml-engineering
  size_gb: 96
  bandwidth_gb_s: 2460
  type: HBM2e
processor:
  source: ml-engineering
  process_nm: {value: 7, source: epoch}
  sm_count: unsupported
  tensor_cores: 2
tensor_tflops:
  source: ml-engineering
  bf16: 432
  fp8: 865
  fp4: unsupported
clocks_mhz:
  source: ml-engineering
  tensor: 1650
board:
  source: ml-engineering-network
  power_w: {value: 600, source: ml-engineering}
  link: Ethernet (RoCE)
  link_two_way_gb_s:
    value: 600
    basis: calculated
    note: "Counts all 24 Ethernet ports, including those that leave the server"
release:
  source: epoch
  date: "2022-05-10"
