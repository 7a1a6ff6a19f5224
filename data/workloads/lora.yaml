name: LoRA and QLoRA
phrase: LoRA fine-tuning
order: 50
ai: true
summary: >-
  Training small adapters on a frozen model. It needs far less memory than full fine-tuning, and
  the 16-bit tensor rate matters most. The usual recipes assume BF16; older cards
  need them changed to FP16, and are not picked here.
reference: QLoRA on Llama 3.1 8B, with sequences of 2,048 tokens
job: {model: llama-3.1-8b, task: qlora, context: 2048}
needs: [bf16]
series: [unsloth-qwen3-8b-qlora, milabench-8b-lora]
proxies: [lambda-v1-bert-large-fp16, lambda-v2-bert-large-fp16]
limits: [tensor_tflops.headline, memory.bandwidth_gb_s]
pace: {unit: tokens, work: 100000000, work_label: run of 100 million tokens}
verify: Peak memory with your own sequence length, batch size and trainer.
