ml-energy-8b-32-users:
  title: Serving Llama 3.1 8B at 16 bits to 32 users
  source: ml-energy
  topic: llm-serving
  comparability: matched
  unit: tokens/s
  date: 2026-02
  method: >-
    vLLM answers LMArena chat prompts on one card, at most 32 at a time. Output tokens are counted.
  unknowns: Software versions and the lengths of the prompts are not recorded.

ml-energy-flux:
  title: FLUX.1-dev in BF16, 50 steps
  source: ml-energy
  topic: image-generation
  comparability: matched
  unit: images/s
  date: 2026-02
  method: xDiT makes one image at a time, 1,024 pixels a side, in 50 steps.
  unknowns: Software versions are not recorded.
