name: LTX-2.3
kind: video
credit: The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter
  counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  fill the smallest card that is said to run it. The denoiser is counted with the VAEs that share
  its file, and the encoder at 4 bits.
default_setup: fp8
working_gib: 7.2
setups:
  nvfp4:
    name: NVFP4, one clip
    weights: [nvfp4]
    parts: {denoiser_gib: 20.21, encoders_gib: 8.8}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
  fp8:
    name: FP8, one clip
    weights: [fp8]
    parts: {denoiser_gib: 27.14, encoders_gib: 8.8}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
  bf16:
    name: 16-bit, one clip
    weights: [bf16, fp16]
    parts: {denoiser_gib: 42.98, encoders_gib: 8.8}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
least:
  name: DiffSynth-Studio
  card_gb: 8
  url: https://github.com/modelscope/DiffSynth-Studio/blob/fed7b18fac2ed4cb802796eec91970e7659bccde/docs/en/Model_Details/LTX-2.md
lora:
  simpletuner-int8-28gb:
    name: SimpleTuner, INT8, 1280 × 704, 49 frames, rank 16
    weights: [int8]
    peak_gib: 27.73
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-30gb:
    name: SimpleTuner, FP8, 1280 × 704, 49 frames, rank 16
    weights: [fp8]
    peak_gib: 30.22
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-bf16-48gb:
    name: SimpleTuner, BF16, 1280 × 704, 49 frames, rank 16
    weights: [bf16]
    peak_gib: 47.95
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
