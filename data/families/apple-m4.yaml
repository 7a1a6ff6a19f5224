name: M4
variants:
  - apple-m4-10c
default: apple-m4-10c
