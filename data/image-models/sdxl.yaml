name: Stable Diffusion XL
credit: Peak memory in Diffusers, measured for the Hugging Face blog.
default_setup: fp16-sliced
setups:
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
