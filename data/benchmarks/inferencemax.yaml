inferencemax-70b-32-users:
  title: Serving Llama 3.3 70B in FP8 to 32 users
  source: inferencemax
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vLLM answers 32 requests at a time, each with a random prompt of up to 1,024 tokens and up to
    1,024 tokens of output. The figure is output tokens for all cards together, which share the
    model by tensor parallelism.
  unknowns: >-
    Taken second hand from a copy of the nightly results. One vendor's cards ran the same software,
    but each vendor had its own vLLM build and checkpoint, and launch flags were tuned for each
    card. Support for the newest cards was young.
  job: {model: llama-3.3-70b, engine: vllm, weights: fp8, context: 2048, batch: 32}
  measures: throughput
  prompt_tokens: 1024

inferencemax-70b-32-users-8k:
  title: Serving Llama 3.3 70B in FP8 to 32 users, 8k prompts
  source: inferencemax
  topic: llm-long-context
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vLLM answers 32 requests at a time, each with a random prompt of up to 8,192 tokens and up to
    1,024 tokens of output. The figure is output tokens for all cards together, which share the
    model by tensor parallelism.
  unknowns: >-
    Taken second hand from a copy of the nightly results. One vendor's cards ran the same software,
    but each vendor had its own vLLM build and checkpoint, and launch flags were tuned for each
    card. Support for the newest cards was young.
  job: {model: llama-3.3-70b, engine: vllm, weights: fp8, context: 9216, batch: 32}
  measures: throughput
  prompt_tokens: 8192

inferencemax-70b-4-users:
  title: Serving Llama 3.3 70B in FP8 to 4 users
  source: inferencemax
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vLLM answers 4 requests at a time, each with a random prompt of up to 1,024 tokens and up to
    1,024 tokens of output. The figure is output tokens for all cards together, which share the
    model by tensor parallelism.
  unknowns: >-
    Taken second hand from a copy of the nightly results. One vendor's cards ran the same software,
    but each vendor had its own vLLM build and checkpoint, and launch flags were tuned for each
    card. Support for the newest cards was young.
  job: {model: llama-3.3-70b, engine: vllm, weights: fp8, context: 2048, batch: 4}
  measures: throughput
  prompt_tokens: 1024
  on_pair_pages: false

inferencemax-gpt-oss-32-users:
  title: Serving gpt-oss-120b to 32 users
  source: inferencemax
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vLLM answers 32 requests at a time, each with a random prompt of up to 1,024 tokens and up to
    1,024 tokens of output. The figure is output tokens for all cards together, which share the
    model by tensor parallelism.
  unknowns: >-
    Taken second hand from a copy of the nightly results. One vendor's cards ran the same software,
    but each vendor had its own vLLM build and checkpoint, and launch flags were tuned for each
    card. Support for the newest cards was young.
  job: {model: gpt-oss-120b, engine: vllm, weights: mxfp4, context: 2048, batch: 32}
  measures: throughput
  prompt_tokens: 1024

inferencemax-gpt-oss-4-users:
  title: Serving gpt-oss-120b to 4 users
  source: inferencemax
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-10
  method: >-
    vLLM answers 4 requests at a time, each with a random prompt of up to 1,024 tokens and up to
    1,024 tokens of output. The figure is output tokens for all cards together, which share the
    model by tensor parallelism.
  unknowns: >-
    Taken second hand from a copy of the nightly results. One vendor's cards ran the same software,
    but each vendor had its own vLLM build and checkpoint, and launch flags were tuned for each
    card. Support for the newest cards was young.
  job: {model: gpt-oss-120b, engine: vllm, weights: mxfp4, context: 2048, batch: 4}
  measures: throughput
  prompt_tokens: 1024
  on_pair_pages: false
