name: Wan 2.1 14B
aliases: [wan 2.1]
kind: video
credit: The time was measured by LightX2V. The parts' sizes are those of the files that ComfyUI
  lists, or follow from the parameter counts in SD.Next's documentation.
note: The working memory is what LightX2V measured beside the weights of Wan 2.1's 14B image-to-video
  model at 480p. At 720p it measured 7 to 8 GB more.
default_setup: fp8
working_gib: 9
setups:
  fp8:
    name: FP8, five seconds at 480p
    weights: [fp8]
    parts: {denoiser_gib: 13.32, encoders_gib: 6.28, other_gib: 0.24}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
  bf16:
    name: 16-bit, five seconds at 480p
    weights: [bf16, fp16]
    parts: {denoiser_gib: 26.64, encoders_gib: 10.62, other_gib: 0.24}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
timed: five seconds at 480p in 40 steps from the image-to-video variant, in LightX2V
timings:
- gpu: rtx-4090
  seconds: 738
  url: https://github.com/ModelTC/LightX2V/tree/f8aee98b5462cca8d7288888146ebd95592bf266
lora:
  simpletuner-24gb:
    name: SimpleTuner, 832 × 480
    card_gb: 24
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/WAN.md
  simpletuner-bf16-16gb:
    name: SimpleTuner, BF16, 832 × 480, 81 frames, rank 16
    weights: [bf16]
    peak_gib: 16.23
    offloads: true
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  ai-toolkit-24gb:
    name: ai-toolkit, quantised, 632 px, rank 32
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_wan21_14b_24gb.yaml
