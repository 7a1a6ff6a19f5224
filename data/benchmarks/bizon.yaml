bizon-resnet50-fp16:
  title: ResNet-50 training score in FP16
  source: bizon
  topic: training
  comparability: best-effort
  unit: points
  date: 2025-05
  method: A workstation maker's training test, run on its own machines.
  unknowns: >-
    Hosts differ. Batch sizes, software versions and the meaning of a point are not stated.

bizon-resnet50-fp32:
  title: ResNet-50 training score in FP32
  source: bizon
  topic: training
  comparability: best-effort
  unit: points
  date: 2025-05
  method: A workstation maker's training test, run on its own machines.
  unknowns: >-
    Hosts differ. Batch sizes, software versions and the meaning of a point are not stated.

bizon-relion:
  title: RELION cryo-EM run time
  source: bizon
  topic: cryo-em
  comparability: best-effort
  unit: min
  better: lower
  date: 2025-05
  method: A workstation maker's RELION test, timed on its own machines.
  unknowns: Hosts differ. The data set and the RELION version are not stated.

bizon-blender:
  title: Blender score, versions differ
  source: bizon
  topic: rendering
  comparability: context
  unit: points
  date: 2025-05
  method: A workstation maker's Blender test, run on its own machines.
  unknowns: >-
    Scores from different versions are on different scales, and not every result states its version.

bizon-v-ray:
  title: V-Ray score, versions differ
  source: bizon
  topic: rendering
  comparability: context
  unit: points
  date: 2025-05
  method: A workstation maker's V-Ray test, run on its own machines.
  unknowns: >-
    Scores from different versions are on different scales, and not every result states its version.

bizon-octane:
  title: Octane score, versions differ
  source: bizon
  topic: rendering
  comparability: context
  unit: points
  date: 2025-05
  method: A workstation maker's Octane test, run on its own machines.
  unknowns: >-
    Scores from different versions are on different scales, and not every result states its version.

bizon-llama-70b:
  title: Llama 3 70B, quantisation unknown
  source: bizon
  topic: llm-generation
  comparability: context
  unit: tokens/s
  date: 2025-05
  method: A workstation maker's generation test, run on its own machines.
  unknowns: The engine and the quantisation are not stated.
