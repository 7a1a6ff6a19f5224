name: H800
variants:
  - h800-sxm5-80gb
default: h800-sxm5-80gb
