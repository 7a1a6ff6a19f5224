trtllm-0.15-8b-16bit:
  title: Llama 3.1 8B at 16 bits at full load (TensorRT-LLM 0.15)
  source: trtllm-0.15
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 1,000 tokens in and 1,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-0.15-8b-16bit-20k:
  title: Llama 3.1 8B at 16 bits at full load, 20k prompts (TensorRT-LLM 0.15)
  source: trtllm-0.15
  topic: llm-long-context
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 20,000 tokens in and 2,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-0.15-8b-fp8:
  title: Llama 3.1 8B in FP8 at full load (TensorRT-LLM 0.15)
  source: trtllm-0.15
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 1,000 tokens in and 1,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-0.15-8b-fp8-20k:
  title: Llama 3.1 8B in FP8 at full load, 20k prompts (TensorRT-LLM 0.15)
  source: trtllm-0.15
  topic: llm-long-context
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 20,000 tokens in and 2,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.
