name: FLUX.1-dev
aliases: [flux, flux dev]
credit: Peak reserved memory in Diffusers, measured for the Hugging Face blog.
default_setup: nf4
setups:
  nf4:
    name: 4-bit (NF4), one 1024 × 1024 image
    peak_gib: 17.281
    weights_gib: 12.584
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
    note: bitsandbytes quantises the transformer and the T5 encoder.
  int8:
    name: 8-bit, one 1024 × 1024 image
    peak_gib: 24.432
    weights_gib: 19.273
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
    note: bitsandbytes quantises the transformer and the T5 encoder.
  bf16:
    name: 16-bit, one 1024 × 1024 image
    peak_gib: 36.166
    weights_gib: 31.447
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
