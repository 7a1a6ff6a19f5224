name: FLUX.2 klein 4B
aliases: [flux klein]
credit: The time is from ComfyUI's documentation. The parts' sizes are those of the files that
  ComfyUI lists, or follow from the parameter counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  be that of FLUX.1 in Diffusers.
default_setup: fp8
working_gib: 4.7
setups:
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    parts: {denoiser_gib: 3.79, encoders_gib: 7.49, other_gib: 0.31}
    url: https://github.com/Comfy-Org/workflow_templates/blob/main/templates/image_flux2_klein_image_edit_4b_distilled.json
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 7.22, encoders_gib: 7.49, other_gib: 0.31}
    url: https://github.com/Comfy-Org/workflow_templates/blob/main/templates/image_flux2_klein_text_to_image.json
timed: an image from the distilled model in four steps, in ComfyUI
timings:
- gpu: rtx-5090
  seconds: 1.2
  url: https://github.com/Comfy-Org/docs/blob/ffb27fc2a2ea3860a9b12bb66716b91ad14dc997/tutorials/flux/flux-2-klein.mdx
lora:
  simpletuner-int8-8gb:
    name: SimpleTuner, INT8
    weights: [int8]
    peak_gib: 8
    ram_gb: 32
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX2.md
  simpletuner-bf16-12gb:
    name: SimpleTuner, BF16
    weights: [bf16]
    peak_gib: 12
    ram_gb: 32
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX2.md
