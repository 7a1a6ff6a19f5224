name: Wan 2.2 A14B
aliases: [wan, wan 2.2, wan 2.2 14b]
kind: video
credit: The time was measured by Wan-Video. The parts' sizes are those of the files that ComfyUI
  lists, or follow from the parameter counts in SD.Next's documentation.
note: It has two denoisers, of which one works at a time. The working memory is what LightX2V
  measured beside the weights of Wan 2.1's 14B image-to-video model at 480p. At 720p it measured
  7 to 8 GB more.
default_setup: fp8
working_gib: 9
setups:
  fp8:
    name: FP8, five seconds at 480p
    weights: [fp8]
    parts: {denoiser_gib: 13.32, encoders_gib: 6.28, other_gib: 13.56}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
  bf16:
    name: 16-bit, five seconds at 480p
    weights: [bf16, fp16]
    parts: {denoiser_gib: 26.64, encoders_gib: 10.62, other_gib: 26.88}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
timed: a 480p clip in the reference code
timings:
- gpu: h20-96gb
  seconds: 1133.9
  url: https://github.com/Wan-Video/Wan2.2/tree/42bf4cfaa384bc21833865abc2f9e6c0e67233dc/assets/comp_effic.png
lora:
  ai-toolkit-4-bit-24gb:
    name: ai-toolkit, 4-bit, 512 to 1024 px, rank 32
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_wan22_14b_24gb.yaml
