name: M3 Ultra
variants:
  - apple-m3-ultra-60c
  - apple-m3-ultra-80c
default: apple-m3-ultra-80c
