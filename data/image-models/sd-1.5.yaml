name: Stable Diffusion 1.5
credit: Peak memory and times in Diffusers, measured by Lambda.
default_setup: fp16
setups:
  fp16:
    name: 16-bit, one 512 × 512 image
    peak_gib: 4.5
    url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/docs/benchmark.md
    note: Measured on version 1.4. The source writes GB without saying which. It is read as GiB,
      the larger.
  fp32:
    name: 32-bit, one 512 × 512 image
    peak_gib: 7.7
    url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/docs/benchmark.md
    note: Measured on version 1.4. The source writes GB without saying which. It is read as GiB,
      the larger.
timed: a 512 × 512 image in 30 steps at 16 bits, on version 1.4
timings:
- gpu: a10
  seconds: 2.01
  url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/benchmarks/benchmark.csv
- gpu: rtx-a6000
  seconds: 1.93
  url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/benchmarks/benchmark.csv
- gpu: v100-sxm2-16gb
  seconds: 1.84
  url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/benchmarks/benchmark.csv
