cosmos-predict2-14b-image:
  title: Cosmos-Predict2 14B, text to image
  source: cosmos-predict2
  topic: image-generation
  comparability: best-effort
  unit: s/image
  better: lower
  date: 2025-07
  method: >-
    The model's reference code makes one image with its default settings. It needs about 50 GB.
  unknowns: >-
    The vendor's own figures, without hosts, versions or run counts. Attention kernels differ by
    architecture.
