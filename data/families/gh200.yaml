name: GH200
variants:
  - gh200-96gb
  - gh200-144gb
default: gh200-96gb
