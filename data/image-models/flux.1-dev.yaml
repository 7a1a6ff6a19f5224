name: FLUX.1-dev
aliases: [flux, flux dev]
credit: Peaks measured for the Hugging Face blog and by THU-MIG. The parts' sizes are those of
  the files that ComfyUI lists, or follow from the parameter counts in SD.Next's documentation.
default_setup: fp8
setups:
  q4_k:
    name: 4-bit GGUF, one 1024 × 1024 image
    weights: [q4_k_m, q4_k_s, q4_k]
    peak_gib: 10.96
    parts: {denoiser_gib: 6.34, encoders_gib: 2.93, other_gib: 0.16}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp, with the T5 encoder at 4 bits too.
  nf4:
    name: 4-bit (NF4), one 1024 × 1024 image
    weights: [nf4]
    peak_gib: 17.281
    parts: {denoiser_gib: 6.23, encoders_gib: 6.19, other_gib: 0.16}
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
    note: bitsandbytes quantises the transformer and the T5 encoder.
  q8_0:
    name: 8-bit GGUF, one 1024 × 1024 image
    weights: [q8_0]
    peak_gib: 18.66
    parts: {denoiser_gib: 11.83, encoders_gib: 4.94, other_gib: 0.16}
    url: https://github.com/THU-MIG/edge-dit.cpp/blob/0184a4af5865c6bf7a0b8d850c5c12b9f00ad9f9/docs/performance-4090.md
    note: In edge-dit.cpp, with the T5 encoder at 8 bits too.
  fp8:
    name: FP8, one 1024 × 1024 image
    weights: [fp8]
    peak_gib: 21.488
    parts: {denoiser_gib: 11.08, encoders_gib: 4.78, other_gib: 0.16}
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
    note: torchao quantises the transformer and the T5 encoder.
  int8:
    name: 8-bit, one 1024 × 1024 image
    weights: [int8]
    peak_gib: 24.432
    parts: {denoiser_gib: 11.08, encoders_gib: 8.03, other_gib: 0.16}
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
    note: bitsandbytes quantises the transformer and the T5 encoder.
  bf16:
    name: 16-bit, one 1024 × 1024 image
    weights: [bf16, fp16]
    peak_gib: 36.166
    parts: {denoiser_gib: 22.17, encoders_gib: 9.12, other_gib: 0.16}
    url: https://github.com/huggingface/blog/blob/0b53cb19406564a21da2bff693a71a08e73538ee/diffusers-quantization.md
least:
  name: Diffusers, with offloading
  card_gb: 4
  url: https://github.com/huggingface/diffusers/blob/58eb52c0803ea9af3abec60841c2a093bdf1f951/docs/source/en/api/pipelines/flux.md
lora:
  diffusers-nf4-9gb:
    name: Diffusers, NF4, 512 × 768, rank 4
    weights: [nf4]
    peak_gib: 9
    url: https://github.com/huggingface/blog/blob/2ece681fdf41928fbaf103d702ff7af1da4352fc/flux-qlora.md
  sd-scripts-fp8-8gb:
    name: sd-scripts, FP8, 28 blocks swapped
    weights: [fp8]
    card_gb: 8
    offloads: true
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/flux_train_network.md
  simpletuner-nf4-9gb:
    name: SimpleTuner, NF4, rank 16
    weights: [nf4]
    peak_gib: 9
    ram_gb: 50
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
    note: The guide says a little more than this.
  simpletuner-nf4-10gb:
    name: SimpleTuner, NF4, 512 px
    weights: [nf4]
    card_gb: 10
    ram_gb: 50
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
  sd-scripts-fp8-10gb:
    name: sd-scripts, FP8, 22 blocks swapped
    weights: [fp8]
    card_gb: 10
    offloads: true
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/flux_train_network.md
  simpletuner-nf4-12gb:
    name: SimpleTuner, NF4, 1024 px
    weights: [nf4]
    card_gb: 12
    ram_gb: 50
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
  sd-scripts-fp8-12gb:
    name: sd-scripts, FP8, 16 blocks swapped
    weights: [fp8]
    card_gb: 12
    offloads: true
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/flux_train_network.md
  simpletuner-int4-13gb:
    name: SimpleTuner, INT4, rank 16
    weights: [int4]
    peak_gib: 13
    ram_gb: 50
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
    note: The guide says a little more than this.
  sd-scripts-fp8-16gb:
    name: sd-scripts, FP8
    weights: [fp8]
    card_gb: 16
    offloads: true
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/flux_train_network.md
  simpletuner-int8-18gb:
    name: SimpleTuner, INT8, rank 16
    weights: [int8]
    peak_gib: 18
    ram_gb: 50
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
    note: The guide says a little more than this.
  sd-scripts-fp8-24gb:
    name: sd-scripts, FP8, batch of 2
    weights: [fp8]
    card_gb: 24
    url: https://github.com/kohya-ss/sd-scripts/blob/48d368fa557731ad0488c07304dfeba8c07910eb/docs/flux_train_network.md
  ai-toolkit-24gb:
    name: ai-toolkit, quantised, 512 to 1024 px, rank 16
    card_gb: 24
    url: https://github.com/ostris/ai-toolkit/blob/27a03a91f23eb1b757d5ec2e80ee3e129cfcc350/config/examples/train_lora_flux_24gb.yaml
  simpletuner-bf16-30gb:
    name: SimpleTuner, BF16, rank 16
    weights: [bf16]
    peak_gib: 30
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/FLUX.md
    note: The guide says a little more than this.
