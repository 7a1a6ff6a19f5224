name: RTX 3080
variants:
  - rtx-3080-10gb
  - rtx-3080-12gb
default: rtx-3080-10gb
