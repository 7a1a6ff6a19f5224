name: QLoRA, rank 16
summary: Rank-16 adapters and AdamW, with checkpoints moved to the host and the loss taken in chunks.
  The frozen weights are 4-bit.
tasks: [qlora]
optimizer: adamw-mixed
checkpointing: offloaded
loss: chunked
rank: 16
