name: RTX PRO 5000
variants:
  - rtx-pro-5000-blackwell
  - rtx-pro-5000-blackwell-72gb
default: rtx-pro-5000-blackwell
