name: IQ2_XXS
order: 200
summary: The smallest 2-bit GGUF file, a last resort for the largest models. Its bits per weight are
  the average of one measured 8B file.
source_url: https://github.com/ggml-org/llama.cpp/blob/02f08454d60c6b16a22b4f0b6fbcf75910c63ca8/tools/quantize/README.md
bits_per_weight: 2.3824
covers: text
engines:
  llama.cpp: {}
  vllm:
    feature: gguf
