name: M4 Max
variants:
  - apple-m4-max-32c
  - apple-m4-max-40c
default: apple-m4-max-40c
