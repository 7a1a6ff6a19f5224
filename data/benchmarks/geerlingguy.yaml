desktop-deepseek-14b:
  title: DeepSeek R1 14B on a desktop, generating text
  source: geerlingguy
  topic: llm-generation
  comparability: context
  unit: tokens/s
  date: 2025-12
  method: Tokens generated per second for one user. Add-in cards shared one host.
  unknowns: The runtime, its version and the quantisation are not stated for each result.
