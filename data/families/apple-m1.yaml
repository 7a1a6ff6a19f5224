name: M1
variants:
  - apple-m1-8c
default: apple-m1-8c
