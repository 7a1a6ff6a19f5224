name: MLX 8-bit
order: 300
summary: 8-bit weights for Apple machines. A 16-bit scale and bias for every 64 weights bring
  them to 8.5 bits.
# As mlx-lm 0.32.2 quantises by default.
bits_per_weight: 8.5
covers: text
engines:
  mlx: {}
