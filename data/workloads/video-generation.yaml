name: Video generation
phrase: video generation
activity: making a 480p video clip
order: 75
ai: true
summary: >-
  Diffusion models that make short clips. Each step attends over every frame at once, so the tensor
  rate decides, and a clip takes minutes where an image takes seconds.
reference: >-
  A five-second 480p clip from Wan 2.2 A14B in FP8, offloaded where it must be. No test compares
  desk cards at video, so their speeds are inferred from other work and have wide ranges
image_model: wan2.2-t2v-a14b
software: [pytorch]
series: [cosmos-predict2-2b-video, cosmos3-nano-video, cosmos-predict2-14b-video, xdit-hunyuan-video]
proxies: [visionatrix-2025-02-flux, visionatrix-2025-06-flux, sdnext-sdxl]
limits: [tensor_tflops.headline, memory.bandwidth_gb_s]
pace:
  unit: clips
  per: hour
  series: cosmos-predict2-2b-video
  inputs: [tensor-fp16, bandwidth, power]
  work: 100
  work_label: hundred clips
verify: Your model, resolution and frame count. Time grows faster than the number of frames.
