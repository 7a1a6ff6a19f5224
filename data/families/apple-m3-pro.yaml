name: M3 Pro
variants:
  - apple-m3-pro-14c
  - apple-m3-pro-18c
default: apple-m3-pro-18c
