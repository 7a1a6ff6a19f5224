llama-cpp-apple-2023-generation:
  title: Llama 2 7B at 4 bits on Macs, 2023 build, generating text
  source: llamacpp-apple
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  date: 2023-11
  method: llama-bench generates 128 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    All use one build of November 2023, and later builds are faster.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 128}
  measures: generation
  prompt_tokens: 0

llama-cpp-apple-2023-prompt:
  title: Llama 2 7B at 4 bits on Macs, 2023 build, reading a prompt
  source: llamacpp-apple
  topic: llm-prompt
  comparability: best-effort
  unit: tokens/s
  date: 2023-11
  method: llama-bench reads 512 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    All use one build of November 2023, and later builds are faster.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 512}
  measures: prompt
  on_pair_pages: false

llama-cpp-apple-generation:
  title: Llama 2 7B at 4 bits on Macs, 2026 builds, generating text
  source: llamacpp-apple
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  date: 2026-09
  method: llama-bench generates 128 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 128}
  measures: generation
  prompt_tokens: 0

llama-cpp-apple-prompt:
  title: Llama 2 7B at 4 bits on Macs, 2026 builds, reading a prompt
  source: llamacpp-apple
  topic: llm-prompt
  comparability: best-effort
  unit: tokens/s
  date: 2026-09
  method: llama-bench reads 512 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 512}
  measures: prompt

llama-cpp-gpt-oss-20b-generation:
  title: gpt-oss-20b in llama.cpp, generating text
  source: llamacpp-gpt-oss-guide
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  date: 2025-08
  method: llama-bench generates 128 tokens from an empty context, with the weights in MXFP4.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ.
  job: {model: gpt-oss-20b, engine: llama.cpp, weights: mxfp4, context: 128}
  measures: generation
  prompt_tokens: 0

llama-cpp-gpt-oss-20b-prompt:
  title: gpt-oss-20b in llama.cpp, reading a prompt
  source: llamacpp-gpt-oss-guide
  topic: llm-prompt
  comparability: best-effort
  unit: tokens/s
  date: 2025-08
  method: llama-bench reads 2,048 tokens from an empty context, with the weights in MXFP4.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ.
  job: {model: gpt-oss-20b, engine: llama.cpp, weights: mxfp4, context: 2048}
  measures: prompt
  on_pair_pages: false

llama-cpp-scoreboard-generation:
  title: Llama 2 7B at 4 bits with CUDA or ROCm, generating text
  source: llamacpp-scoreboard
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  date: 2026-10
  method: llama-bench generates 128 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ. The date is that of the copies; some runs are older.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 128}
  measures: generation
  prompt_tokens: 0

llama-cpp-scoreboard-prompt:
  title: Llama 2 7B at 4 bits with CUDA or ROCm, reading a prompt
  source: llamacpp-scoreboard
  topic: llm-prompt
  comparability: best-effort
  unit: tokens/s
  date: 2026-10
  method: llama-bench reads 512 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ. The date is that of the copies; some runs are older.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 512}
  measures: prompt

llama-cpp-vulkan-generation:
  title: Llama 2 7B at 4 bits with Vulkan, generating text
  source: llamacpp-vulkan
  topic: llm-generation
  comparability: best-effort
  unit: tokens/s
  date: '2026'
  method: llama-bench generates 128 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ. The date is that of the copies; some runs are older.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 128}
  measures: generation
  prompt_tokens: 0

llama-cpp-vulkan-prompt:
  title: Llama 2 7B at 4 bits with Vulkan, reading a prompt
  source: llamacpp-vulkan
  topic: llm-prompt
  comparability: best-effort
  unit: tokens/s
  date: '2026'
  method: llama-bench reads 512 tokens from an empty context, with the weights in Q4_0.
  unknowns: >-
    Owners posted these from their own machines, and they were read from copies of the thread.
    Builds and hosts differ. The date is that of the copies; some runs are older.
  job: {model: llama-2-7b, engine: llama.cpp, weights: q4_0, context: 512}
  measures: prompt
  on_pair_pages: false
