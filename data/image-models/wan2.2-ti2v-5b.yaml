name: Wan 2.2 5B
kind: video
credit: The time and the peak were measured by Wan-Video. The parts' sizes are those of the files
  that ComfyUI lists, or follow from the parameter counts in SD.Next's documentation.
note: The working memory is what the reference code took beside the denoiser and the VAE.
default_setup: bf16
working_gib: 12.3
setups:
  bf16:
    name: 16-bit, a 720p clip
    weights: [bf16, fp16]
    parts: {denoiser_gib: 9.31, encoders_gib: 6.27, other_gib: 1.31}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
least:
  name: ComfyUI
  card_gb: 8
  url: https://github.com/Comfy-Org/docs/blob/ffb27fc2a2ea3860a9b12bb66716b91ad14dc997/tutorials/video/wan/wan2_2.mdx
timed: a 720p clip in the reference code
timings:
- gpu: rtx-4090
  seconds: 534.7
  url: https://github.com/Wan-Video/Wan2.2/tree/42bf4cfaa384bc21833865abc2f9e6c0e67233dc/assets/comp_effic.png
