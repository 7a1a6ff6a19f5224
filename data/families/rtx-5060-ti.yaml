name: RTX 5060 Ti
variants:
  - rtx-5060-ti-8gb
  - rtx-5060-ti-16gb
default: rtx-5060-ti-16gb
