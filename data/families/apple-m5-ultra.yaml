name: M5 Ultra
variants:
  - apple-m5-ultra-64c
  - apple-m5-ultra-80c
default: apple-m5-ultra-80c
