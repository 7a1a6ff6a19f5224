mlperf-v4.1-llama2-70b:
  title: Llama 2 70B, MLPerf® Inference v4.1
  source: mlperf-inference-v4.1
  topic: llm-serving
  comparability: best-effort
  unit: tokens/s
  date: 2024-08
  method: >-
    Throughput of a whole single-node system in the Offline scenario of the closed datacenter
    division. Of the submissions for one card and count, the middle one is kept (the higher of two).
    Power submissions and results inferred from another run are left out. Results are in the
    Available category unless marked.
  unknowns: >-
    The closed division fixes accuracy, not precision or software, so both differ between
    submitters. Systems with the same cards can differ by a quarter. Result ids come from a summary
    that was not merged into the official repository.
  mlperf:
    suite: "MLPerf® Inference: Datacenter"
    version: v4.1
    division: Closed
    benchmark: llama2-70b-99
    scenario: Offline
    retrieved: 2026-12
