trtllm-1.0-8b-fp8:
  title: Llama 3.1 8B in FP8 at full load (TensorRT-LLM 1.0)
  source: trtllm-1.0
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 1,000 tokens in and 1,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-1.0-8b-fp8-20k:
  title: Llama 3.1 8B in FP8 at full load, 20k prompts (TensorRT-LLM 1.0)
  source: trtllm-1.0
  topic: llm-long-context
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 20,000 tokens in and 2,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-1.0-70b-fp4:
  title: Llama 3.3 70B in FP4 at full load (TensorRT-LLM 1.0)
  source: trtllm-1.0
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 1,000 tokens in and 1,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.

trtllm-1.0-70b-fp4-20k:
  title: Llama 3.3 70B in FP4 at full load, 20k prompts (TensorRT-LLM 1.0)
  source: trtllm-1.0
  topic: llm-long-context
  comparability: matched
  unit: tokens/s
  method: >-
    trtllm-bench keeps one card as busy as it can with requests of 20,000 tokens in and 2,000 out,
    and counts output tokens.
  unknowns: >-
    The vendor's own figures, model-transcribed from its documentation, which gives the release but
    no test date or host.
