name: Large local LLM
aliases: [large LLM, big LLM, large models]
phrase: 70B local LLMs
activity: running a 70B model
audience: desk
order: 20
ai: true
summary: >-
  One person using a quantised model of about 70 billion parameters. Memory decides how many cards
  it takes. A second card adds room, but llama.cpp generates no faster with it.
reference: Llama 3.1 70B at 4 bits in llama.cpp, for one user with 4,096 tokens of context
job: {model: llama-3.1-70b, engine: llama.cpp, weights: q4_k_m, context: 4096}
max_cards: 8
series: [llama-cpp-70b-q4-generation]
proxies: [llama-cpp-scoreboard-generation, llama-cpp-apple-generation, llama-cpp-apple-2023-generation]
limits: [memory.bandwidth_gb_s, tensor_tflops.headline]
pace: {unit: tokens, work: 1000000, work_label: million tokens}
verify: Room for your context length, and slots and power for every card.
