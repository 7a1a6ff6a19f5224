name: Pure BF16 AdamW
summary: 8 bytes for each parameter, with checkpointing and the loss taken in chunks.
tasks: [full]
optimizer: adamw-bf16
checkpointing: on-card
loss: chunked
