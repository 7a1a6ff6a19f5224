name: A100
variants:
  - a100-pcie-40gb
  - a100-pcie-80gb
  - a100-sxm4-40gb
  - a100-sxm4-80gb
default: a100-sxm4-80gb
