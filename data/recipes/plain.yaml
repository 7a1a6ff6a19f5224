name: Adapters with no savings
summary: Rank-16 adapters and AdamW, with every activation and all logits kept.
tasks: [lora, qlora]
optimizer: adamw-mixed
checkpointing: none
loss: plain
rank: 16
