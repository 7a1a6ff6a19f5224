name: Adapters with checkpointing
summary: Rank-16 adapters and AdamW, with checkpoints on the card and all logits held at once.
tasks: [lora, qlora]
optimizer: adamw-mixed
checkpointing: on-card
loss: plain
rank: 16
