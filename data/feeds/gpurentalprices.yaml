source: gpurentalprices
url: https://raw.githubusercontent.com/adriannutiu/gpu-rental-prices/main/data/latest.json

# The first day on which the feed covered all 34 providers.
baseline: 2026-07-20

# An id that hides the form maps to its family. Ids that are not listed are read as names.
gpus:
  a100: a100
  a100-pcie-40: a100-pcie-40gb
  a100-pcie-80: a100-pcie-80gb
  a100-sxm-40: a100-sxm4-40gb
  a100-sxm-80: a100-sxm4-80gb
  b200: b200-sxm-180gb
  b300: b300-sxm-270gb
  gh200: gh200-96gb
  h100: h100
  h100-nvl: h100-nvl-94gb
  h100-pcie: h100-pcie-80gb
  h100-sxm: h100-sxm5-80gb
  h200: h200
  h200-nvl: h200-nvl-141gb
  rtx-3080: rtx-3080-10gb
  rtx-pro-4500: rtx-pro-4500-blackwell
  rtx-pro-6000: rtx-pro-6000
  rtx-pro-6000-maxq: rtx-pro-6000-blackwell-max-q
  rtx-pro-6000-server: rtx-pro-6000-blackwell-server
  rtx-pro-6000-wk: rtx-pro-6000-blackwell-workstation
  v100: v100
  v100-pcie: v100-pcie-16gb
  v100-sxm2: v100-sxm2-16gb

exclusions:
  - provider: aws
    url: https://ec2.shop
    reason: >-
      The feed takes these prices from a third-party list that looks out of date. They did not
      move in seven weeks, and another public catalogue shows much lower ones.
  - provider: daytona
    reason: These prices are for the GPU alone. Processors, memory and disk are billed on top.
  - provider: gcp
    reason: >-
      These prices are for the GPU alone. The machine that it needs is billed on top, while the
      other providers' prices include it.
