name: M3 Max
variants:
  - apple-m3-max-30c
  - apple-m3-max-40c
default: apple-m3-max-40c
