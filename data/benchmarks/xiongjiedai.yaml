llama-cpp-8b-q4-generation:
  title: Llama 3 8B at 4 bits, generating text
  source: xiongjiedai
  topic: llm-generation
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench generates 1,024 tokens from an empty context for one user, with Q4_K_M weights, on
    rented hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates.
  job: {model: llama-3.1-8b, engine: llama.cpp, weights: q4_k_m, context: 1024}
  measures: generation
  prompt_tokens: 0

llama-cpp-8b-q4-prompt:
  title: Llama 3 8B at 4 bits, reading a prompt
  source: xiongjiedai
  topic: llm-prompt
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench processes a prompt of 1,024 tokens for one user, with Q4_K_M weights, on rented
    hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates. Runs that were noisy
    or far out of line are left out.
  job: {model: llama-3.1-8b, engine: llama.cpp, weights: q4_k_m, context: 1024}
  measures: prompt

llama-cpp-8b-f16-generation:
  title: Llama 3 8B at 16 bits, generating text
  source: xiongjiedai
  topic: llm-generation
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench generates 1,024 tokens from an empty context for one user, with F16 weights, on
    rented hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates.
  job: {model: llama-3.1-8b, engine: llama.cpp, weights: bf16, context: 1024}
  measures: generation
  prompt_tokens: 0

llama-cpp-8b-f16-prompt:
  title: Llama 3 8B at 16 bits, reading a prompt
  source: xiongjiedai
  topic: llm-prompt
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench processes a prompt of 1,024 tokens for one user, with F16 weights, on rented hosts.
    Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates. Runs that were noisy
    or far out of line are left out.
  job: {model: llama-3.1-8b, engine: llama.cpp, weights: bf16, context: 1024}
  measures: prompt
  on_pair_pages: false

llama-cpp-70b-q4-generation:
  title: Llama 3 70B at 4 bits, generating text
  source: xiongjiedai
  topic: llm-generation
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench generates 1,024 tokens from an empty context for one user, with Q4_K_M weights, on
    rented hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates.
  job: {model: llama-3.1-70b, engine: llama.cpp, weights: q4_k_m, context: 1024}
  measures: generation
  prompt_tokens: 0

llama-cpp-70b-q4-prompt:
  title: Llama 3 70B at 4 bits, reading a prompt
  source: xiongjiedai
  topic: llm-prompt
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench processes a prompt of 1,024 tokens for one user, with Q4_K_M weights, on rented
    hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates. Runs that were noisy
    or far out of line are left out.
  job: {model: llama-3.1-70b, engine: llama.cpp, weights: q4_k_m, context: 1024}
  measures: prompt
  on_pair_pages: false

llama-cpp-70b-f16-generation:
  title: Llama 3 70B at 16 bits, generating text
  source: xiongjiedai
  topic: llm-generation
  comparability: matched
  unit: tokens/s
  date: 2024-05
  method: >-
    llama-bench generates 1,024 tokens from an empty context for one user, with F16 weights, on
    rented hosts. Several cards split the model by layer.
  unknowns: >-
    Hosts differ, and so do the llama.cpp builds, all from May 2024. Later builds may be faster.
    Llama 3 has the same shape as Llama 3.1, which stands for it in estimates.
  job: {model: llama-3.1-70b, engine: llama.cpp, weights: bf16, context: 1024}
  measures: generation
  prompt_tokens: 0
  on_pair_pages: false
