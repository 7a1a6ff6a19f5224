name: NF4
order: 80
summary: The 4-bit format of bitsandbytes and QLoRA, with its scales quantised too. Builds that keep
  some layers at 16 bits are larger.
source_url: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/95f9af309d4d5793847169c39288dcd3fcbdf564/bitsandbytes/functional.py
bits_per_weight: 4.127
covers: linear
engines:
  transformers:
    software: bitsandbytes
    feature: 4-bit
  vllm:
    feature: bitsandbytes
