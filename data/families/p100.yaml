name: P100
variants:
  - p100-pcie-16gb
  - p100-sxm2-16gb
default: p100-pcie-16gb
