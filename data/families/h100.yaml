name: H100
variants:
  - h100-nvl-94gb
  - h100-pcie-80gb
  - h100-sxm5-80gb
default: h100-sxm5-80gb
