name: M1 Max
variants:
  - apple-m1-max-32c
default: apple-m1-max-32c
