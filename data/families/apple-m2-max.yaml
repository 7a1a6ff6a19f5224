name: M2 Max
variants:
  - apple-m2-max-30c
  - apple-m2-max-38c
default: apple-m2-max-38c
