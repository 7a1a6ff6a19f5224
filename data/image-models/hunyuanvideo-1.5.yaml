name: HunyuanVideo 1.5
aliases: [hunyuan video 1.5]
kind: video
credit: The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter
  counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  fill the smallest card that is said to run it.
default_setup: bf16
working_gib: 12.6
setups:
  bf16:
    name: 16-bit, a 720p clip
    weights: [bf16, fp16]
    parts: {denoiser_gib: 15.51, encoders_gib: 9.15, other_gib: 2.35}
    url: https://github.com/Comfy-Org/workflow_templates/blob/main/templates/video_hunyuan_video_1.5_720p_t2v.json
    note: With the main encoder in FP8.
least:
  name: The reference code, with offloading
  card_gb: 14
  url: https://github.com/Tencent-Hunyuan/HunyuanVideo-1.5/blob/60783e704160023913bee78f0b47036d393d4dfa/README.md
lora:
  simpletuner-32gb:
    name: SimpleTuner, 480p, rank 16
    card_gb: 32
    ram_gb: 64
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/HUNYUANVIDEO.md
    note: The top of a stated range.
  simpletuner-int8-26gb:
    name: SimpleTuner, INT8, 480 px area, 48 frames, batch of 2, rank 16
    weights: [int8]
    peak_gib: 25.92
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-bf16-26gb:
    name: SimpleTuner, BF16, 480 px area, 48 frames, batch of 2, rank 16
    weights: [bf16]
    peak_gib: 26.3
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-34gb:
    name: SimpleTuner, FP8, 480 px area, 48 frames, batch of 2, rank 16
    weights: [fp8]
    peak_gib: 33.53
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
