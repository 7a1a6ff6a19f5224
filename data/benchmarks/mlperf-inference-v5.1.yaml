mlperf-v5.1-llama2-70b:
  title: Llama 2 70B, MLPerf® Inference v5.1
  source: mlperf-inference-v5.1
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2025-09
  method: >-
    Throughput of a whole single-node system in the Offline scenario of the closed datacenter
    division. Of the submissions for one card and count, the middle one is kept (the higher of two).
    Power submissions and results inferred from another run are left out. Results are in the
    Available category unless marked.
  unknowns: >-
    The closed division fixes accuracy, not precision or software, so both differ between
    submitters. Systems with the same cards can differ by a quarter.
  mlperf:
    suite: "MLPerf® Inference: Datacenter"
    version: v5.1
    division: Closed
    benchmark: llama2-70b-99
    scenario: Offline
    retrieved: 2026-12

mlperf-v5.1-sdxl:
  title: Stable Diffusion XL, MLPerf® Inference v5.1
  source: mlperf-inference-v5.1
  topic: image-generation
  comparability: best-effort
  unit: samples/s
  date: 2025-09
  method: >-
    Throughput of a whole single-node system in the Offline scenario of the closed datacenter
    division. Of the submissions for one card and count, the middle one is kept (the higher of two).
    Power submissions and results inferred from another run are left out. Results are in the
    Available category unless marked.
  unknowns: >-
    The closed division fixes accuracy, not precision or software, so both differ between
    submitters. Systems with the same cards can differ by a quarter.
  mlperf:
    suite: "MLPerf® Inference: Datacenter"
    version: v5.1
    division: Closed
    benchmark: stable-diffusion-xl
    scenario: Offline
    retrieved: 2026-12
