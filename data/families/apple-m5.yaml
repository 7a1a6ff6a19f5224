name: M5
variants:
  - apple-m5-10c
default: apple-m5-10c
