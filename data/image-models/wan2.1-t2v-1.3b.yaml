name: Wan 2.1 1.3B
kind: video
credit: Peaks and the time measured by THU-MIG. The parts' sizes are those of the files that ComfyUI
  lists, or follow from the parameter counts in SD.Next's documentation.
default_setup: bf16
setups:
  q4_k:
    name: 4-bit GGUF, 41 frames at 832 × 480
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 9.08
    parts: {denoiser_gib: 0.74, encoders_gib: 2.98, other_gib: 0.24}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  q8_0:
    name: 8-bit GGUF, 41 frames at 832 × 480
    weights: [q8_0]
    peak_gib: 11.89
    parts: {denoiser_gib: 1.41, encoders_gib: 5.62, other_gib: 0.24}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  bf16:
    name: 16-bit, 41 frames at 832 × 480
    weights: [bf16, fp16]
    peak_gib: 20.02
    parts: {denoiser_gib: 2.64, encoders_gib: 10.62, other_gib: 0.24}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In Diffusers.
least:
  name: ComfyUI
  card_gb: 8
  url: https://github.com/Comfy-Org/docs/blob/ffb27fc2a2ea3860a9b12bb66716b91ad14dc997/tutorials/video/wan/wan-video.mdx
timed: 41 frames at 832 × 480 in 30 steps, in Diffusers
timings:
- gpu: rtx-4090
  seconds: 56.729
  url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
lora:
  ai-toolkit-24gb:
    name: ai-toolkit, 632 px, rank 32
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_wan21_1b_24gb.yaml
  simpletuner-int8-5gb:
    name: SimpleTuner, INT8, 832 × 480, 81 frames, rank 16
    weights: [int8]
    peak_gib: 4.65
    offloads: true
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-bf16-5gb:
    name: SimpleTuner, BF16, 832 × 480, 81 frames, rank 16
    weights: [bf16]
    peak_gib: 4.68
    offloads: true
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-6gb:
    name: SimpleTuner, FP8, 832 × 480, 81 frames, rank 16
    weights: [fp8]
    peak_gib: 5.93
    offloads: true
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-12gb:
    name: SimpleTuner, 832 × 480, batch of 4, rank 16
    peak_gib: 12
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/WAN.md
    note: The guide says a little more than this.
