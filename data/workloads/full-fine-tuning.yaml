name: Full fine-tuning and pretraining
aliases: [pretraining, training, train, deep learning, machine learning]
phrase: full fine-tuning
activity: fully fine-tuning an 8B model
audience: datacenter
order: 60
ai: true
summary: >-
  Training every weight. Gradients and optimiser state take several times the model's size, so
  the work is spread over cards and the link between them matters.
reference: Full fine-tuning of Llama 3.1 8B, with sequences of 2,048 tokens
job: {model: llama-3.1-8b, task: full, context: 2048}
max_cards: 8
series: [llmq-qwen2.5-7b]
proxies: [gpt2-124m-pretraining, lambda-v1-bert-large-fp16, lambda-v2-bert-large-fp16]
limits: [tensor_tflops.headline, board.link_two_way_gb_s]
pace: {unit: tokens, work: 1000000000, work_label: billion tokens}
verify: That the cards in your plan are really linked, and how your trainer scales across them.
