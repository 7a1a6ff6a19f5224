name: Q2_K
order: 190
summary: A GGUF mix of 2-bit and finer blocks. Its bits per weight are the average of one measured
  8B file.
source_url: https://github.com/ggml-org/llama.cpp/blob/02f08454d60c6b16a22b4f0b6fbcf75910c63ca8/tools/quantize/README.md
bits_per_weight: 3.1593
covers: text
engines:
  llama.cpp: {}
  vllm:
    feature: gguf
