name: vLLM
