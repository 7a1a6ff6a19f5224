name: IQ4_XS
order: 160
summary: A GGUF file a little smaller than the usual 4-bit mix. Its bits per weight are the average
  of one measured 8B file.
source_url: https://github.com/ggml-org/llama.cpp/blob/02f08454d60c6b16a22b4f0b6fbcf75910c63ca8/tools/quantize/README.md
bits_per_weight: 4.4597
covers: text
engines:
  llama.cpp: {}
  vllm:
    feature: gguf
