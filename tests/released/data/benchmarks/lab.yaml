harbour-segmentation:
  title: Plankton segmentation training
  source: harbour-tests
  topic: training
  comparability: matched
  unit: images/s
  date: 2026-11
  method: One epoch of our segmentation model in mixed precision, in one container on every node.
  decides: [vision-training]
