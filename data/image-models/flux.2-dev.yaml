name: FLUX.2-dev
aliases: [flux 2]
credit: The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter
  counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  be that of FLUX.1 in Diffusers.
default_setup: fp8
working_gib: 4.7
setups:
  nf4:
    name: 4-bit (NF4), one 1024 × 1024 image
    weights: [nf4]
    parts: {denoiser_gib: 16.76, encoders_gib: 9.32, other_gib: 0.31}
    url: https://github.com/black-forest-labs/flux2/blob/ab7cca68018ad3ceadcace9d6ecb1bc1f6f46b4e/docs/flux2_dev_hf.md
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    parts: {denoiser_gib: 33.02, encoders_gib: 16.8, other_gib: 0.31}
    url: https://github.com/Comfy-Org/workflow_templates/blob/062d4c529e8f40f5f6f89e57056ca962a431bece/templates/image_flux2.json
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    parts: {denoiser_gib: 59.6, encoders_gib: 33.14, other_gib: 0.31}
    url: https://github.com/vladmandic/sdnext-docs/blob/a4ec6d3e0f7d0d66bb8757ac7de894b76d606a7f/docs/Models/index.html
least:
  name: WanGP at 8 bits, with 64 GB of RAM
  card_gb: 8
  url: https://github.com/deepbeepmeep/Wan2GP/blob/8681e9f777f9f847f74a0bdefd13d5b9a6efe12d/docs/CHANGELOG.md
