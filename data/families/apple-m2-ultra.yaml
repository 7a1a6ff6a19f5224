name: M2 Ultra
variants:
  - apple-m2-ultra-60c
  - apple-m2-ultra-76c
default: apple-m2-ultra-76c
