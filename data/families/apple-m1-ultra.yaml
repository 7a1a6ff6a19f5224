name: M1 Ultra
variants:
  - apple-m1-ultra-64c
default: apple-m1-ultra-64c
