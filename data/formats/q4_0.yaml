name: Q4_0
order: 150
summary: The plain 4-bit GGUF file, with a 6-bit output matrix.
source_url: https://github.com/ggml-org/llama.cpp/blob/02f08454d60c6b16a22b4f0b6fbcf75910c63ca8/tools/quantize/README.md
bits_per_weight: 4.5
covers: text
output_bits: 6.5625
engines:
  llama.cpp: {}
  vllm:
    feature: gguf
