name: M1 Pro
variants:
  - apple-m1-pro-16c
default: apple-m1-pro-16c
