name: Fine-tuning (LoRA, QLoRA)
aliases: [LoRA, QLoRA, fine-tune, PEFT, Unsloth]
phrase: fine-tuning
activity: fine-tuning an 8B model with QLoRA
asked_as: fine-tuning
order: 50
ai: true
summary: >-
  Supervised training of small adapters on a frozen model. It needs far less memory than full
  fine-tuning, and the 16-bit tensor rate matters most. Cards without BF16 train in FP16.
  Reinforcement learning needs far more memory than this.
reference: QLoRA on Llama 3.1 8B, with sequences of 2,048 tokens
job: {model: llama-3.1-8b, task: qlora, context: 2048}
max_cards: 8
series: [unsloth-qwen3-8b-qlora, milabench-8b-lora]
proxies: [lambda-v1-bert-large-fp16, lambda-v2-bert-large-fp16]
limits: [tensor_tflops.headline, memory.bandwidth_gb_s]
pace: {unit: tokens, work: 100000000, work_label: run of 100 million tokens}
verify: Peak memory with your own sequence length, batch size and trainer.
