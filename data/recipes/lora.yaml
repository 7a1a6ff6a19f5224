name: LoRA, rank 16
summary: Rank-16 adapters and AdamW, with checkpoints moved to the host and the loss taken in chunks.
tasks: [lora]
optimizer: adamw-mixed
checkpointing: offloaded
loss: chunked
rank: 16
