name: A800
variants:
  - a800-sxm4-80gb
default: a800-sxm4-80gb
