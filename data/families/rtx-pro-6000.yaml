name: RTX PRO 6000
aliases: [RTX PRO 6000 Blackwell]
variants:
  - rtx-pro-6000-blackwell-max-q
  - rtx-pro-6000-blackwell-server
  - rtx-pro-6000-blackwell-workstation
default: rtx-pro-6000-blackwell-workstation
