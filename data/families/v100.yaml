name: V100
variants:
  - v100-pcie-16gb
  - v100-pcie-32gb
  - v100-sxm2-16gb
  - v100-sxm2-32gb
  - v100s-pcie-32gb
default: v100-sxm2-16gb
