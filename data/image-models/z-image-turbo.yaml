name: Z-Image Turbo
aliases: [z image]
credit: Peaks in Diffusers measured by asomoza, and the time by miroleon. The parts' sizes are
  those of the files that ComfyUI lists, or follow from the parameter counts in SD.Next's documentation.
note: The source writes GB without saying which. It is read as GiB, the larger.
default_setup: bf16
setups:
  q4_k:
    name: 4-bit GGUF, one 1024 × 1024 image
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 12.71
    parts: {denoiser_gib: 3.44, encoders_gib: 2.1, other_gib: 0.16}
    url: https://github.com/asomoza/diffusers-recipes/blob/cb6ed50c2077a91b0ba3eee0011869be806039d0/models/z-image/README.md
    note: With the encoder at 4 bits too.
  q8_0:
    name: 8-bit GGUF, one 1024 × 1024 image
    weights: [q8_0]
    peak_gib: 20.06
    parts: {denoiser_gib: 6.04, encoders_gib: 7.49, other_gib: 0.16}
    url: https://github.com/asomoza/diffusers-recipes/blob/cb6ed50c2077a91b0ba3eee0011869be806039d0/models/z-image/README.md
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    peak_gib: 24.87
    parts: {denoiser_gib: 11.46, encoders_gib: 7.49, other_gib: 0.16}
    url: https://github.com/asomoza/diffusers-recipes/blob/cb6ed50c2077a91b0ba3eee0011869be806039d0/models/z-image/README.md
least:
  name: Diffusers, a layer at a time
  peak_gib: 1.86
  url: https://github.com/asomoza/diffusers-recipes/blob/cb6ed50c2077a91b0ba3eee0011869be806039d0/models/z-image/README.md
timed: a 1024 × 1024 image in seven steps
timings:
- gpu: rtx-3090-ti
  seconds: 6.74
  url: https://github.com/miroleon/z-image-turbo-benchmark/blob/b021a9759f0b4666524bc1d7257c18014dce2268/assets/data/benchmarks.json
lora:
  ai-toolkit-12gb:
    name: ai-toolkit, 512 and 768 px
    card_gb: 12
    url: https://github.com/Tongyi-MAI/Z-Image/issues/36
  simpletuner-int8-7gb:
    name: SimpleTuner, INT8, 1024 × 1024, rank 64
    weights: [int8]
    peak_gib: 7.2
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-8gb:
    name: SimpleTuner, FP8, 1024 × 1024, rank 64
    weights: [fp8]
    peak_gib: 7.88
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-nf4-12gb:
    name: SimpleTuner, NF4
    weights: [nf4]
    peak_gib: 12
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/ZIMAGE.md
    note: The top of a stated range.
  simpletuner-bf16-13gb:
    name: SimpleTuner, BF16, 1024 × 1024, rank 64
    weights: [bf16]
    peak_gib: 12.83
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-int8-24gb:
    name: SimpleTuner, INT8
    weights: [int8]
    peak_gib: 24
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/ZIMAGE.md
    note: The top of a stated range.
  simpletuner-bf16-40gb:
    name: SimpleTuner, BF16
    weights: [bf16]
    peak_gib: 40
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/ZIMAGE.md
    note: The top of a stated range.
