name: M5 Pro
variants:
  - apple-m5-pro-16c
  - apple-m5-pro-20c
default: apple-m5-pro-20c
