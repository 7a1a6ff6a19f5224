name: FLUX.1-schnell
aliases: [flux schnell]
credit: Peaks measured by Visionatrix and THU-MIG, and times by Visionatrix. The parts' sizes
  are those of the files that ComfyUI lists, or follow from the parameter counts in SD.Next's
  documentation.
default_setup: fp8
setups:
  q4_k:
    name: 4-bit GGUF, one 1024 × 1024 image
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 10.94
    parts: {denoiser_gib: 6.31, encoders_gib: 2.93, other_gib: 0.16}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    peak_gib: 22.65
    parts: {denoiser_gib: 11.08, encoders_gib: 4.78, other_gib: 0.16}
    url: https://github.com/Visionatrix/VixFlowsDocs/blob/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results/summary-2025-06-15-EPYC9364-6000A-DIT_8_BIT.json
    note: In ComfyUI, on a card with room to spare.
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    peak_gib: 33.58
    parts: {denoiser_gib: 22.17, encoders_gib: 9.09, other_gib: 0.16}
    url: https://github.com/Visionatrix/VixFlowsDocs/blob/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results/summary-2025-06-15-EPYC9364-6000A-DIT.json
    note: In ComfyUI, on a card with room to spare.
least:
  name: Diffusers, with offloading
  card_gb: 4
  url: https://github.com/huggingface/diffusers/blob/58eb52c0803ea9af3abec60841c2a093bdf1f951/docs/source/en/api/pipelines/flux.md
timed: a 1024 × 1024 image from FP8 weights, in ComfyUI
timings:
- gpu: rtx-3090
  seconds: 6.711
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
- gpu: rtx-4090
  seconds: 3.533
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
- gpu: rtx-5090
  seconds: 2.031
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
- gpu: rtx-6000-ada
  seconds: 3.466
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
