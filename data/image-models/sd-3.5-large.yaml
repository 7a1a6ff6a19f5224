name: Stable Diffusion 3.5 Large
aliases: [sd 3.5, stable diffusion 3.5]
credit: Times measured by Visionatrix. The parts' sizes are those of the files that ComfyUI lists,
  or follow from the parameter counts in SD.Next's documentation.
note: The working memory, with the VAE, is taken to be that of the Medium model in Diffusers.
default_setup: fp8
working_gib: 5.9
setups:
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    parts: {denoiser_gib: 7.5, encoders_gib: 6.08}
    url: https://github.com/vladmandic/sdnext-docs/blob/a4ec6d3e0f7d0d66bb8757ac7de894b76d606a7f/docs/Models/index.html
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 14.99, encoders_gib: 10.37}
    url: https://github.com/vladmandic/sdnext-docs/blob/a4ec6d3e0f7d0d66bb8757ac7de894b76d606a7f/docs/Models/index.html
timed: a 1024 × 1024 image in 30 steps from FP8 weights, in ComfyUI
timings:
- gpu: rtx-3090
  seconds: 35.157
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
- gpu: rtx-4090
  seconds: 13.68
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
lora:
  ai-toolkit-24gb:
    name: ai-toolkit, quantised, 1024 px, rank 16
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_sd35_large_24gb.yaml
