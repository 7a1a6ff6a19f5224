name: MLX 6-bit
order: 320
summary: 6-bit weights for Apple machines. A 16-bit scale and bias for every 64 weights bring
  them to 6.5 bits.
# As mlx-lm 0.32.2 quantises by default.
bits_per_weight: 6.5
covers: text
engines:
  mlx: {}
