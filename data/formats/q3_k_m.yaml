name: Q3_K_M
order: 170
summary: A GGUF mix of 3-bit and finer blocks, for when no 4-bit file fits. Its bits per weight are
  the average of one measured 8B file.
source_url: https://github.com/ggml-org/llama.cpp/blob/02f08454d60c6b16a22b4f0b6fbcf75910c63ca8/tools/quantize/README.md
bits_per_weight: 3.996
covers: text
engines:
  llama.cpp: {}
  vllm:
    feature: gguf
