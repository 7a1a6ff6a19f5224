name: M3
variants:
  - apple-m3-10c
default: apple-m3-10c
