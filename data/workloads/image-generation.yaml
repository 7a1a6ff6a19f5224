name: Image generation
aliases: [Stable Diffusion, diffusion, images, AI art, ComfyUI, Automatic1111]
phrase: image generation
activity: making a FLUX.1-dev image
asked_as: Stable Diffusion and FLUX
order: 70
ai: true
summary: >-
  Diffusion models such as FLUX. What does not fit on the card is offloaded to system RAM, which
  costs time, and a second card can hold only the text encoders. After that the tensor rate decides.
reference: >-
  One FLUX.1-dev image at 1,024 pixels a side, in 30 steps from FP8 weights, offloaded where it
  must be
image_model: flux.1-dev
software: [pytorch]
series:
  - visionatrix-2025-02-flux
  - visionatrix-2025-06-flux
  - visionatrix-2024-11-flux
  - ml-energy-flux
  - cosmos-predict2-14b-image
  - visionatrix-2025-06-sdxl
  - onediff-sdxl
proxies: [sdnext-sdxl, sdnext-sdxl-512, flux-fp8-api, z-image-turbo, lambda-sd-1.4]
limits: [tensor_tflops.headline, memory.bandwidth_gb_s]
pace:
  unit: images
  per: min
  series: visionatrix-2025-02-flux
  inputs: [tensor-fp16, bandwidth, power]
  work: 1000
  work_label: thousand images
verify: Your resolution, step count and precision, and that the computer has the RAM for offloading.
