name: Mixed-precision AdamW
summary: 16 bytes for each parameter, with checkpointing and the loss taken in chunks.
tasks: [full]
optimizer: adamw-mixed
checkpointing: on-card
loss: chunked
