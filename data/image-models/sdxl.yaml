name: Stable Diffusion XL
credit: Peaks in Diffusers measured for the Hugging Face blog, and times by Visionatrix. The parts'
  sizes are those of the files that ComfyUI lists, or follow from the parameter counts in SD.Next's
  documentation.
note: The working memory of one image is taken to be a quarter of that measured for four.
default_setup: fp16-single
working_gib: 3.8
setups:
  fp16-single:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 4.77, encoders_gib: 1.51, other_gib: 0.16}
    url: https://github.com/vladmandic/sdnext-docs/blob/a4ec6d3e0f7d0d66bb8757ac7de894b76d606a7f/docs/Models/index.html
  fp16-sliced:
    name: 16-bit, four 1024 × 1024 images, decoded one at a time
    peak_gib: 15.4
    url: https://github.com/huggingface/blog/blob/11e799d7c87eef3c77efedfe2050f91c8351e181/simple_sdxl_optimizations.md
    note: The source writes GB without saying which. It is read as GiB, the larger.
  fp16:
    name: 16-bit, four 1024 × 1024 images
    peak_gib: 21.72
    url: https://github.com/huggingface/blog/blob/11e799d7c87eef3c77efedfe2050f91c8351e181/simple_sdxl_optimizations.md
    note: The source writes GB without saying which. It is read as GiB, the larger.
  fp32:
    name: 32-bit, four 1024 × 1024 images
    peak_gib: 28.09
    url: https://github.com/huggingface/blog/blob/11e799d7c87eef3c77efedfe2050f91c8351e181/simple_sdxl_optimizations.md
    note: The source writes GB without saying which. It is read as GiB, the larger.
least:
  name: Fooocus, on NVIDIA cards
  card_gb: 4
  url: https://github.com/lllyasviel/Fooocus/blob/59f183ab9b8e4a4bbf0fb8bc43886e19e8dfdfae/readme.md
timed: a 1216 × 832 image in 30 steps from Playground v2.5, an SDXL model, in ComfyUI
timings:
- gpu: rtx-3090
  seconds: 7.502
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
- gpu: rtx-4070-ti-super
  seconds: 6.557
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
- gpu: rtx-4090
  seconds: 3.993
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
lora:
  sd-scripts-8gb:
    name: sd-scripts, rank 4 to 8
    card_gb: 8
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/train_SDXL-en.md
  simpletuner-int8-5gb:
    name: SimpleTuner, INT8, 1024 × 1024, LoKr adapter
    weights: [int8]
    peak_gib: 4.59
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-fp8-5gb:
    name: SimpleTuner, FP8, 1024 × 1024, LoKr adapter
    weights: [fp8]
    peak_gib: 5.04
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
  simpletuner-bf16-6gb:
    name: SimpleTuner, BF16, 1024 × 1024, LoKr adapter
    weights: [bf16]
    peak_gib: 6.48
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/experimental/SEGMENTED_CHECKPOINTING.md
    note: The training step alone. Caching and validation need more.
