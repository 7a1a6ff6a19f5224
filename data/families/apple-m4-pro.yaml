name: M4 Pro
variants:
  - apple-m4-pro-16c
  - apple-m4-pro-20c
default: apple-m4-pro-20c
