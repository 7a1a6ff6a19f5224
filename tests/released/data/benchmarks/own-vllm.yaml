own-vllm-chat-8b-f43e07:
  title: chat-8b, 8 at once, vLLM
  source: own
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  method: 'Output tokens a second in vllm bench serve: 100 requests to chat-8b, 8 at once, sent
    without a pause, with prompts of 128 tokens and answers of roughly 128.'
  unknowns: Hosts, software and dates may differ. Each result states those it knows.
  decides:
  - llm-serving
