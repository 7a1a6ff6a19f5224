name: RTX PRO 4500
variants:
  - rtx-pro-4500-blackwell
  - rtx-pro-4500-blackwell-server
default: rtx-pro-4500-blackwell
