name: Qwen-Image
credit: Peaks and the time measured by THU-MIG. The parts' sizes are those of the files that ComfyUI
  lists, or follow from the parameter counts in SD.Next's documentation.
note: The working memory is that of the measured 4-bit run.
default_setup: fp8
working_gib: 5.5
setups:
  q4_k:
    name: 4-bit GGUF, one 1024 × 1024 image
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 20.76
    parts: {denoiser_gib: 10.7, encoders_gib: 4.34, other_gib: 0.24}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    parts: {denoiser_gib: 19.0, encoders_gib: 8.74, other_gib: 0.24}
    url: https://github.com/Comfy-Org/docs/blob/ffb27fc2a2ea3860a9b12bb66716b91ad14dc997/tutorials/image/qwen/qwen-image.mdx
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 38.09, encoders_gib: 15.44, other_gib: 0.24}
    url: https://github.com/Comfy-Org/docs/blob/ffb27fc2a2ea3860a9b12bb66716b91ad14dc997/tutorials/image/qwen/qwen-image.mdx
least:
  name: Diffusers, a layer at a time
  peak_gib: 4.79
  url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
timed: a 1024 × 1024 image in 30 steps from 4-bit weights, in edge-dit.cpp
timings:
- gpu: rtx-4090
  seconds: 36.269
  url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
lora:
  simpletuner-nf4-24gb:
    name: SimpleTuner, NF4
    weights: [nf4]
    card_gb: 24
    ram_gb: 64
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/QWEN_IMAGE.md
  musubi-tuner-fp8-12gb:
    name: musubi-tuner, FP8, 1024 × 1024, 45 blocks swapped
    weights: [fp8]
    peak_gib: 12
    offloads: true
    ram_gb: 64
    url: https://github.com/kohya-ss/musubi-tuner/blob/30c658c4f4b0bf05038b3346eff9670259b10fc7/docs/qwen_image.md
    note: The trainer's own estimate.
  onetrainer-fp8-16gb:
    name: OneTrainer, FP8, 512 px, batch of 2
    weights: [fp8]
    card_gb: 16
    offloads: true
    url: https://github.com/Nerogar/OneTrainer/blob/23df3832e8f213d64c337e39f9365ba46e99fed0/training_presets/QwenImage/%23qwen%20LoRA%2016GB.json
  ai-toolkit-3-bit-24gb:
    name: ai-toolkit, 3-bit, 512 to 1024 px, rank 16
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_qwen_image_24gb.yaml
  onetrainer-fp8-24gb:
    name: OneTrainer, FP8, 512 px, batch of 2
    weights: [fp8]
    card_gb: 24
    offloads: true
    url: https://github.com/Nerogar/OneTrainer/blob/23df3832e8f213d64c337e39f9365ba46e99fed0/training_presets/QwenImage/%23qwen%20LoRA%2024GB.json
  musubi-tuner-fp8-24gb:
    name: musubi-tuner, FP8, 1024 × 1024, 16 blocks swapped
    weights: [fp8]
    peak_gib: 24
    offloads: true
    ram_gb: 64
    url: https://github.com/kohya-ss/musubi-tuner/blob/30c658c4f4b0bf05038b3346eff9670259b10fc7/docs/qwen_image.md
    note: The trainer's own estimate.
  simpletuner-int8-24gb:
    name: SimpleTuner, INT8, 1024 × 1024, rank 8
    weights: [int8]
    peak_gib: 24.05
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-25gb:
    name: SimpleTuner, FP8, 1024 × 1024, rank 8
    weights: [fp8]
    peak_gib: 25.29
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  musubi-tuner-fp8-30gb:
    name: musubi-tuner, FP8, 1024 × 1024
    weights: [fp8]
    peak_gib: 30
    url: https://github.com/kohya-ss/musubi-tuner/blob/30c658c4f4b0bf05038b3346eff9670259b10fc7/docs/qwen_image.md
    note: The trainer's own estimate.
  simpletuner-bf16-41gb:
    name: SimpleTuner, BF16, 1024 × 1024, rank 8
    weights: [bf16]
    peak_gib: 40.99
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  musubi-tuner-bf16-42gb:
    name: musubi-tuner, BF16, 1024 × 1024
    weights: [bf16]
    peak_gib: 42
    url: https://github.com/kohya-ss/musubi-tuner/blob/30c658c4f4b0bf05038b3346eff9670259b10fc7/docs/qwen_image.md
    note: The trainer's own estimate.
