name: RTX 4060 Ti
variants:
  - rtx-4060-ti-8gb
  - rtx-4060-ti-16gb
default: rtx-4060-ti-16gb
