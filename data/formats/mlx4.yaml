name: MLX 4-bit
order: 340
summary: 4-bit weights for Apple machines. A 16-bit scale and bias for every 64 weights bring
  them to 4.5 bits.
# As mlx-lm 0.32.2 quantises by default.
bits_per_weight: 4.5
covers: text
engines:
  mlx: {}
