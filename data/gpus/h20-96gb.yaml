name: H20 96GB
architecture: hopper-h20
segment: datacenter
pairs: core
memory:
  source: epoch
  size_gb: {value: 96, note: Given by a reseller; the vendor has not confirmed it}
  usable_gib: {value: 95, source: vllm-51041, basis: measured}
  bandwidth_gb_s: {value: 4000, note: Given by a reseller; the vendor has not confirmed it}
  type: {value: HBM3, source: gpumap}
  ecc:
    value: true
    source: nvidia-mem-errors
    note: Inferred from the handling of memory errors that the vendor documents
processor:
  source: gpumap
  chip: {value: GH100, source: nvidia-mig}
  sm_count: 78
  shader_cores: {value: 9984, basis: calculated}
  tensor_cores: {value: 312, basis: calculated}
  tensor_core_generation: {value: "4", source: gmasse}
  l2_cache_mb: 60
vector_tflops:
  source: epoch
  fp64: {value: 1, note: Given by a reseller; the vendor has not confirmed it}
  fp32: {value: 44, note: Given by a reseller; the vendor has not confirmed it}
tensor_tflops:
  source: epoch
  tf32: {value: 74, note: Given by a reseller; the vendor has not confirmed it}
  bf16: {value: 148, note: Given by a reseller; the vendor has not confirmed it}
  fp16: {value: 148, note: Given by a reseller; the vendor has not confirmed it}
  fp8: {value: 296, source: gpumap}
  fp4: {value: unsupported, source: nvidia-cuda-guide}
  int8: {value: 296, note: Given by a reseller; the vendor has not confirmed it}
board:
  source: epoch
  form_factor: SXM
  power_w: {value: 400, note: Given by a reseller; the vendor has not confirmed it}
  link: {value: NVLink, source: willitrunai-h20}
  link_two_way_gb_s: {value: 900, source: willitrunai-h20}
  mig_instances: {value: 7, source: nvidia-mig}
apis:
  source: nvidia-mig
  compute_capability: "9.0"
release:
  source: epoch
  date: "2023-11-09"
  reported_price_usd: 12000
