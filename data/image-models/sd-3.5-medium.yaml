name: Stable Diffusion 3.5 Medium
credit: Peaks measured by THU-MIG on the Turbo variant, and times by Visionatrix. The parts' sizes
  are those of the files that ComfyUI lists, or follow from the parameter counts in SD.Next's
  documentation.
default_setup: bf16
setups:
  q4_k:
    name: 4-bit GGUF, one 1024 × 1024 image
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 6.28
    parts: {denoiser_gib: 1.18, encoders_gib: 2.92}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  q8_0:
    name: 8-bit GGUF, one 1024 × 1024 image
    weights: [q8_0]
    peak_gib: 9.8
    parts: {denoiser_gib: 2.23, encoders_gib: 5.51}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp.
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    peak_gib: 20.45
    parts: {denoiser_gib: 4.19, encoders_gib: 10.37}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In Diffusers.
timed: a 1024 × 1024 image in 30 steps, in ComfyUI
timings:
- gpu: rtx-3090
  seconds: 13.039
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
- gpu: rtx-4090
  seconds: 6.544
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
