source: gpu-price-feed
url: https://raw.githubusercontent.com/toolshedlabs-hash/gpu-price-feed/main/data/history/v2/{month}.jsonl

providers:
  lambdalabs: lambda

# Keys that are not listed are read as names. One that hides the form maps to its family.
gpus:
  B300 288GB: b300-sxm-270gb
  B300 288GB SXM: b300-sxm-270gb
  H200 141GB: h200
  MI350X 294GB: mi350x
  P100 16GB: p100
  RTX PRO 6000 Blackwell 96GB: rtx-pro-6000
  V100 16GB: v100
  V100 32GB: v100
