name: M5 Max
variants:
  - apple-m5-max-32c
  - apple-m5-max-40c
default: apple-m5-max-40c
