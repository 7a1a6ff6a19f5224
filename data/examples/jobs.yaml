# The rows of "What fits", from small to large within each kind of work.

llama-8b-4bit:
  name: an 8B model at 4 bits
  detail: Llama 3.1 8B, llama.cpp, 8k context
  audience: desk
  order: 10
  job: {model: llama-3.1-8b, engine: llama.cpp, weights: q4_k_m, context: 8192}

qwen-14b-4bit:
  name: a 14B model at 4 bits
  detail: Qwen3 14B, llama.cpp, 8k context
  audience: desk
  order: 15
  job: {model: qwen3-14b, engine: llama.cpp, weights: q4_k_m, context: 8192}

gpt-oss-20b:
  name: a 20B mixture of experts
  detail: gpt-oss-20b, llama.cpp, 8k context
  audience: desk
  order: 20
  job: {model: gpt-oss-20b, engine: llama.cpp, weights: mxfp4, context: 8192}

mistral-24b-4bit:
  name: a 24B model at 4 bits
  detail: Mistral Small 24B, llama.cpp, 4k context
  audience: desk
  order: 25
  job: {model: mistral-small-24b, engine: llama.cpp, weights: q4_k_m, context: 4096}

qwen-32b-4bit:
  name: a 32B model at 4 bits
  detail: Qwen3 32B, llama.cpp, 8k context
  audience: desk
  order: 30
  job: {model: qwen3-32b, engine: llama.cpp, weights: q4_k_m, context: 8192}

qwen-32b-long:
  name: a 32B model at 4 bits with 32k context
  detail: Qwen3 32B, llama.cpp
  audience: desk
  order: 35
  job: {model: qwen3-32b, engine: llama.cpp, weights: q4_k_m, context: 32768}

llama-70b-4bit:
  name: a 70B model at 4 bits
  detail: Llama 3.3 70B, llama.cpp, 4k context
  audience: desk
  order: 40
  job: {model: llama-3.3-70b, engine: llama.cpp, weights: q4_k_m, context: 4096}

gpt-oss-120b:
  name: a 120B mixture of experts
  detail: gpt-oss-120b, llama.cpp, 8k context
  audience: desk
  order: 50
  job: {model: gpt-oss-120b, engine: llama.cpp, weights: mxfp4, context: 8192}

qwen-235b-4bit:
  name: a 235B mixture of experts at 4 bits
  detail: Qwen3 235B-A22B, llama.cpp, 8k context
  audience: desk
  order: 55
  job: {model: qwen3-235b-a22b, engine: llama.cpp, weights: q4_k_m, context: 8192}

llama-8b-serving:
  name: an 8B model in FP8 for 16 users
  detail: Llama 3.1 8B, vLLM, 4k context each
  audience: datacenter
  order: 58
  job: {model: llama-3.1-8b, engine: vllm, weights: fp8, context: 4096, batch: 16}

qwen-32b-serving:
  name: a 32B model in FP8 for 16 users
  detail: Qwen3 32B, vLLM, 4k context each
  audience: datacenter
  order: 60
  job: {model: qwen3-32b, engine: vllm, weights: fp8, context: 4096, batch: 16}

llama-70b-serving:
  name: a 70B model in FP8 for 16 users
  detail: Llama 3.3 70B, vLLM, 4k context each
  audience: datacenter
  order: 70
  job: {model: llama-3.3-70b, engine: vllm, weights: fp8, context: 4096, batch: 16}

llama-70b-16bit:
  name: a 70B model at 16 bits with 32k context
  detail: Llama 3.3 70B, vLLM
  audience: datacenter
  order: 80
  job: {model: llama-3.3-70b, engine: vllm, weights: bf16, context: 32768}

deepseek-r1:
  name: a 671B mixture of experts
  detail: DeepSeek R1 in FP8, vLLM, 8k context
  audience: datacenter
  order: 90
  job: {model: deepseek-r1, engine: vllm, weights: fp8, context: 8192}

qlora-8b:
  name: QLoRA on an 8B model
  detail: Llama 3.1 8B, 2k sequences
  order: 100
  job: {model: llama-3.1-8b, task: qlora, context: 2048}

qlora-70b:
  name: QLoRA on a 70B model
  detail: Llama 3.3 70B, 2k sequences
  audience: datacenter
  order: 110
  job: {model: llama-3.3-70b, task: qlora, context: 2048}

full-8b:
  name: full fine-tuning of an 8B model
  detail: Llama 3.1 8B, mixed precision, 2k sequences
  audience: datacenter
  order: 120
  job: {model: llama-3.1-8b, task: full, context: 2048}

flux-4bit:
  name: FLUX.1 at 4 bits
  detail: One 1024 × 1024 image
  order: 130
  image_model: flux.1-dev
  image_setup: nf4

flux-16bit:
  name: FLUX.1 at 16 bits
  detail: One 1024 × 1024 image
  order: 140
  image_model: flux.1-dev
  image_setup: bf16
