name: Small local LLM
aliases: [LLM, local AI, chatbot, Ollama, LM Studio, llama.cpp, GGUF]
phrase: local LLMs
activity: running an 8B model
asked_as: local LLMs in Ollama or llama.cpp
audience: desk
order: 10
ai: true
summary: >-
  One person chatting or coding with a quantised model of about 8 billion parameters. Every new
  token reads all the weights, so memory bandwidth sets the pace.
reference: Llama 3.1 8B at 4 bits in llama.cpp, for one user with 4,096 tokens of context
job: {model: llama-3.1-8b, engine: llama.cpp, weights: q4_k_m, context: 4096}
max_cards: 8
series:
  - llama-cpp-scoreboard-generation
  - llama-cpp-gpt-oss-20b-generation
  - llama-cpp-8b-q4-generation
  - llama-cpp-vulkan-generation
  - llama-cpp-apple-generation
  - llama-cpp-apple-2023-generation
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: tokens, work: 1000000, work_label: million tokens}
verify: Your quantisation and context length. Long prompts wait on compute, not on bandwidth.
