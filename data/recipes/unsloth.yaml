name: Unsloth defaults
summary: Rank-16 adapters and 8-bit AdamW, with checkpoints moved to the host and a fused loss.
tasks: [lora, qlora]
optimizer: adamw-8bit
checkpointing: offloaded
loss: fused
rank: 16
