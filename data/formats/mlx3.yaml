name: MLX 3-bit
order: 350
summary: 3-bit weights for Apple machines. A 16-bit scale and bias for every 64 weights bring
  them to 3.5 bits.
# As mlx-lm 0.32.2 quantises by default.
bits_per_weight: 3.5
covers: text
engines:
  mlx: {}
