name: Image generation
phrase: image generation
order: 80
summary: >-
  Diffusion models such as FLUX. The pipeline has to fit on one card, since a second card does not
  add to the memory that one image can use. After that the tensor rate decides.
image_model: flux.1-dev
software: [pytorch]
limits: [tensor_tflops.headline, memory.bandwidth_gb_s]
pace: {unit: images, per: min, work: 1000, work_label: thousand images}
verify: Your resolution, step count and precision, and that nothing is offloaded to the host.
