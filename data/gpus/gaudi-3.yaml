name: Gaudi 3
architecture: gaudi3
segment: datacenter
pairs: core
memory:
  source: ml-engineering
  size_gb: 128
  bandwidth_gb_s: 3700
  type: HBM2e
processor:
  source: ml-engineering
  process_nm: {value: 5, source: epoch}
  sm_count: unsupported
  tensor_cores: 8
vector_tflops:
  source: epoch
  fp32: 14.3
  fp16: 28.7
tensor_tflops:
  source: ml-engineering
  tf32: 459
  bf16: 1677
  fp16: 459
  fp8: 1677
  fp4: unsupported
clocks_mhz:
  source: ml-engineering
  tensor: 1600
board:
  source: ml-engineering-network
  form_factor: {value: OAM, source: hmc-gaudi3}
  power_w: {value: 900, source: ml-engineering}
  link: Ethernet (RoCE)
  link_two_way_gb_s:
    value: 1200
    basis: calculated
    note: "Counts all 24 Ethernet ports, including those that leave the server"
release:
  source: epoch
  date: "2024-09-24"
