name: GB200
aliases: [GB200 NVL72, GB200 192GB, GB200 SXM 192GB]
architecture: blackwell-b200
segment: datacenter
pairs: rivals
memory:
  source: gpu-specs
  size_gb: 186
  reported_mib: {value: 189471, basis: measured}
  bandwidth_gb_s: 8000
  type: HBM3e
  ecc:
    value: true
    source: nvidia-mem-errors
    note: Inferred from the handling of memory errors that the vendor documents
processor:
  source: nvidia-mig
  chip: GB100
  tensor_core_generation: {value: "5", source: dgx-spark-notes}
vector_tflops:
  source: gpu-specs
  fp64: 40
  fp32: 80
tensor_tflops:
  source: gpu-specs
  fp64: 40
  tf32: 1250
  bf16: 2500
  fp16: 2500
  fp8: 5000
  fp4: 10000
  int8: 5000
  sparsity: {value: true, source: gpu-specs-notes}
clocks_mhz:
  source: ml-engineering
  boost: {value: 2062, basis: measured}
board:
  source: gpu-specs
  form_factor: Superchip
  power_w: 1200
  bus_interface: {value: NVLink-C2C, source: gpu-specs-notes}
  link: NVLink
  link_two_way_gb_s: 1800
  mig_instances: {value: 7, source: nvidia-mig}
apis:
  source: nvidia-cuda-gpus
  compute_capability: "10.0"
release:
  source: epoch
  date: "2025-02-15"
