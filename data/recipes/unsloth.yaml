name: Unsloth defaults
summary: Rank-16 adapters and 8-bit AdamW, with checkpoints moved to the host and a fused loss.
tasks: [lora, qlora]
software: unsloth
release: Unsloth 2026.10.9
# See temporary_patches/moe_utils_bnb4bit.py in unsloth_zoo 2026.12.13.
quantises_experts: true
optimizer: adamw-8bit
checkpointing: offloaded
loss: fused
rank: 16
