name: M2
variants:
  - apple-m2-10c
default: apple-m2-10c
