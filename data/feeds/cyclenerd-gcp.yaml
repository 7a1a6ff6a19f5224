source: cyclenerd-gcp
url: https://github.com/Cyclenerd/google-cloud-pricing-cost-calculator/raw/master/pricing.yml

# The file prices 40 regions, whether or not they offer a machine.
regions: [us-central1, us-east4, us-west1, europe-west4, asia-southeast1, asia-northeast1]

gpus:
  a100: a100-sxm4-40gb
  a100-80gb: a100-sxm4-80gb
  h100-80gb: h100-sxm5-80gb
  h100-80gb-mega: h100-sxm5-80gb
  l4: l4
  rtx6000: rtx-pro-6000-blackwell-server
