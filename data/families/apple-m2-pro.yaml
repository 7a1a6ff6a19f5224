name: M2 Pro
variants:
  - apple-m2-pro-16c
  - apple-m2-pro-19c
default: apple-m2-pro-19c
