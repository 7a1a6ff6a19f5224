name: FLUX.2 klein 9B
credit: The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter
  counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  be that of FLUX.1 in Diffusers.
default_setup: fp8
working_gib: 4.7
setups:
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    parts: {denoiser_gib: 9.14, encoders_gib: 8.07, other_gib: 0.31}
    url: https://github.com/Comfy-Org/workflow_templates/blob/4cd2e99d47c26feaa8fdf6af670080b8342526d5/templates/image_flux2_klein_9b_kv_image_edit.json
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 16.76, encoders_gib: 14.9, other_gib: 0.31}
    url: https://github.com/vladmandic/sdnext-docs/blob/a4ec6d3e0f7d0d66bb8757ac7de894b76d606a7f/docs/Models/index.html
lora:
  simpletuner-int8-14gb:
    name: SimpleTuner, INT8
    weights: [int8]
    peak_gib: 14
    ram_gb: 64
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX2.md
  onetrainer-int8-8gb:
    name: OneTrainer, INT8, 512 px, batch of 2
    weights: [int8]
    card_gb: 8
    offloads: true
    url: https://github.com/Nerogar/OneTrainer/blob/23df3832e8f213d64c337e39f9365ba46e99fed0/training_presets/Flux%202/%23flux2%20LoRA%208GB.json
  onetrainer-int8-16gb:
    name: OneTrainer, INT8, 512 px, batch of 2
    weights: [int8]
    card_gb: 16
    url: https://github.com/Nerogar/OneTrainer/blob/23df3832e8f213d64c337e39f9365ba46e99fed0/training_presets/Flux%202/%23flux2%20LoRA%2016GB.json
  simpletuner-bf16-22gb:
    name: SimpleTuner, BF16
    weights: [bf16]
    peak_gib: 22
    ram_gb: 64
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX2.md
