name: 8-bit AdamW, stepped in the backward pass
summary: 4 bytes for each parameter, with checkpoints moved to the host and the loss taken in chunks.
tasks: [full]
optimizer: adamw-8bit
checkpointing: offloaded
loss: chunked
step_in_backward: true
