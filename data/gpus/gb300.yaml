name: GB300
aliases: [GB300 NVL72, GB300 288GB, GB300 SXM 288GB]
architecture: blackwell-b300
segment: datacenter
pairs: rivals
memory:
  source: gpu-specs
  size_gb: 279
  reported_mib: {value: 284208, source: aiconfigurator-gb300, basis: measured}
  bandwidth_gb_s: 8000
  type: HBM3e
  ecc:
    value: true
    source: nvidia-mem-errors
    note: Inferred from the handling of memory errors that the vendor documents
processor:
  source: dgx-spark-notes
  tensor_core_generation: "5"
vector_tflops:
  source: gpu-specs
  fp64: 1.3
  fp32: 80
tensor_tflops:
  source: gpu-specs
  fp64: 1.3
  tf32: 1250
  bf16: 2500
  fp16: 2500
  fp8: 5000
  fp4: 15000
  int8: 165
  sparsity: {value: true, source: gpu-specs-notes}
board:
  source: gpu-specs
  form_factor: Superchip
  power_w: 1400
  bus_interface: {value: NVLink-C2C, source: gpu-specs-notes}
  link: NVLink
  link_two_way_gb_s: 1800
apis:
  source: nvidia-cuda-gpus
  compute_capability: "10.3"
release:
  source: epoch
  date: "2025-08-22"
waivers:
  tensor-format: The source gives an FP64 tensor rate, though the CUDA guide lists none for this chip.
