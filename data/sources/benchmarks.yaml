mlperf-inference-v4.1:
  title: MLPerf® Inference v4.1
  publisher: MLCommons
  url: https://github.com/mlcommons/inference_results_v4.1
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  credit: >-
    The MLPerf name and logo are registered and unregistered trademarks of MLCommons Association in
    the United States and other countries. All rights reserved. Unauthorized use strictly
    prohibited. See www.mlcommons.org for more information.
  changes: A selection of the results, in our own layout.

mlperf-inference-v5.1:
  title: MLPerf® Inference v5.1
  publisher: MLCommons
  url: https://github.com/mlcommons/inference_results_v5.1/blob/965182b03376a00fcae415c54e560e1c83937932/summary_results.json
  licence: No licence stated; figures are cited as facts
  credit: >-
    The MLPerf name and logo are registered and unregistered trademarks of MLCommons Association in
    the United States and other countries. All rights reserved. Unauthorized use strictly
    prohibited. See www.mlcommons.org for more information.
  changes: A selection of the results, in our own layout.

mlperf-inference-v6.0:
  title: MLPerf® Inference v6.0
  publisher: MLCommons
  url: https://github.com/mlcommons/inference_results_v6.0
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  credit: >-
    The MLPerf name and logo are registered and unregistered trademarks of MLCommons Association in
    the United States and other countries. All rights reserved. Unauthorized use strictly
    prohibited. See www.mlcommons.org for more information.
  changes: A selection of the results, in our own layout.

lambda-v1:
  title: PyTorch training benchmark, first edition
  publisher: Lambda
  url: https://github.com/lambdal/deeplearning-benchmark/blob/aa5addb6a53675a649a80036dad548f1c27cbcc4/pytorch/pytorch-train-throughput-fp16.csv
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

lambda-v2:
  title: PyTorch training benchmark, second edition
  publisher: Lambda
  url: https://github.com/lambdal/deeplearning-benchmark/blob/aa5addb6a53675a649a80036dad548f1c27cbcc4/pytorch/pytorch-train-throughput-v2-fp16.csv
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

xiongjiedai:
  title: GPU Benchmarks on LLM Inference
  publisher: Xiongjie Dai
  url: https://github.com/XiongjieDai/GPU-Benchmarks-on-LLM-Inference/tree/aa72e0ec86c356c41f8281c9733e9a13c3675800
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

geerlingguy:
  title: ai-benchmarks
  publisher: Jeff Geerling
  url: https://github.com/geerlingguy/ai-benchmarks/blob/bdf94413f5f273c985c164ac0abfafa312c4390f/README.md
  licence: MIT
  changes: A selection of the results, in our own layout.

aiconfigurator-silicon:
  title: AIConfigurator silicon sample
  publisher: NVIDIA (ai-dynamo)
  url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/silicon_sample.csv
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

ml-energy:
  title: ML.ENERGY Leaderboard
  publisher: ML.ENERGY
  url: https://github.com/ml-energy/leaderboard/tree/0cd52dab897c5d91a45f4d413038f3b8b4251b0f
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

cloudrift:
  title: Server benchmark results
  publisher: CloudRift
  url: https://github.com/cloudrift-ai/server-benchmark/tree/f8e34f17fd35fdadc19416ee05c986cf9c21cc3f
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

openmm:
  title: OpenMM benchmarks
  publisher: OpenMM team
  url: https://github.com/openmm/openmm-org/blob/d1c7bbc8e3c18b1821cfeb132200456c03411e35/data/benchmarks.json
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

blender-opendata:
  title: Blender Open Data, Blender 4.5.0 medians
  publisher: Blender Foundation
  url: https://opendata.blender.org/benchmarks/query/?blender_version=4.5.0&group_by=device_name
  licence: CC0-1.0, as others who use the data report
  licence_url: https://creativecommons.org/publicdomain/zero/1.0/
  changes: A selection of the results, in our own layout.

bizon:
  title: GPU benchmarks from a workstation maker
  publisher: BIZON
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

visionatrix-2025-06:
  title: Visionatrix hardware benchmark results, 2025-06
  publisher: Visionatrix
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/36945949171c20b3d7c80d5384ae93eef259e2ae/hardware_results
  licence: MIT
  changes: A selection of the results, in our own layout.

visionatrix-2025-02:
  title: Visionatrix hardware benchmark results, 2025-02
  publisher: Visionatrix
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/64c26d9fc8a3abf2b43dfd35f606e5b74daf173b/hardware_results
  licence: MIT
  changes: A selection of the results, in our own layout.

visionatrix-2024-11:
  title: Visionatrix hardware benchmark results, 2024-11
  publisher: Visionatrix
  url: https://github.com/Visionatrix/VixFlowsDocs/tree/8b4c4260b40d6f0f70cbac575daa39f32e60d86d/hardware_results
  licence: MIT
  changes: A selection of the results, in our own layout.

cosmos-predict2:
  title: Cosmos-Predict2 performance guide
  publisher: NVIDIA
  url: https://github.com/nvidia-cosmos/cosmos-predict2/blob/661da4774b0ca41d082a0ecbeb47550bcf07e03f/documentations/performance.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

cosmos3:
  title: Cosmos3 inference benchmarks
  publisher: NVIDIA
  url: https://github.com/NVIDIA/cosmos/blob/aca7057200f0124dd306bf1d76a7602df6061cdc/inference_benchmarks.md
  licence: OpenMDW-1.1
  changes: A selection of the results, in our own layout.

onediff:
  title: OneDiff SDXL performance comparison
  publisher: SiliconFlow
  url: https://github.com/siliconflow/onediff/blob/98898c49155ae33de506c1d1d9da70732da4046e/onediff_diffusers_extensions/examples/sdxl/README.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

gemmul8:
  title: GEMMul8 test results, native DGEMM baseline
  publisher: RIKEN R-CCS
  url: https://github.com/RIKEN-RCCS/GEMMul8/tree/ee83a902b91f8904122a698bdac04e21bd1707bd/GEMMul8/testing
  licence: MIT
  changes: A selection of the results, in our own layout.

gpu-flops-bench:
  title: gpu-flops-bench
  publisher: xzwgit
  url: https://github.com/xzwgit/gpu-flops-bench/tree/5a32ae9ee5f493626e70bf84b7827df981dcfc93/nvidia/results
  licence: MIT
  changes: A selection of the results, in our own layout.

mfc:
  title: "MFC performance: grind time"
  publisher: MFC developers
  url: https://github.com/MFlowCode/MFlowCode.github.io/blob/64cb8b821eabcb2ffcd02fba1747f33f3f268338/documentation/expectedPerformance.html
  licence: MIT
  changes: A selection of the results, in our own layout.

gpt2-pretraining:
  title: GPT-3 Small pretraining experiments
  publisher: Any-Winter-4079
  url: https://github.com/Any-Winter-4079/GPT-3-Small-Pretraining-Experiments/blob/a2347e97a994a8f9e6cadaa9474fd648c9c052b5/versions/06-gpt-3-small-cuda-gpu-comparison.py
  licence: MIT
  changes: A selection of the results, in our own layout.

llmq:
  title: LLM.Q speed benchmarks
  publisher: IST Austria DASLab
  url: https://github.com/IST-DASLab/llmq/tree/b77d969164ace12364abdd7ccf5c3b4608a84b62/benchmarks
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

surogate-unsloth:
  title: Surogate speed benchmarks (Unsloth columns)
  publisher: Invergent
  url: https://github.com/invergent-ai/surogate/blob/524fb776007222cfc306b5f067e8430643cf2339/docs/reference/benchmarks.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

milabench:
  title: milabench batch-scaling observations
  publisher: Mila
  url: https://github.com/mila-iqia/milabench/tree/faf39234e7ff35b45a49faa09c66383519f6ec55/config/scaling
  licence: MIT
  changes: A selection of the results, in our own layout.

inferencemax:
  title: InferenceMAX nightly results (copy of the CI artifacts)
  publisher: SemiAnalysis (copied by denosys)
  url: https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: >-
    A selection of the results, in our own layout. Rates per GPU are multiplied by the GPU count.

consumer-blackwell:
  title: Data for the paper on private LLM inference, arXiv 2601.09527
  publisher: Jonathan Knoop and Hendrik Holtmann
  url: https://github.com/hholtmann/llm-consumer-gpu-benchmark/tree/59e354196fc6d484d2d89dd17ab85908b263f133/research_results/performance_benchmarks
  licence: MIT, by its README
  changes: A selection of the results, in our own layout.

kyuz0-vllm:
  title: vLLM toolbox benchmark results
  publisher: kyuz0
  url: https://github.com/kyuz0/amd-r9700-vllm-toolboxes/tree/18a88f1ce794348cb2f206e9c077c82105e404e8/benchmarks
  licence: No licence stated; figures are cited as facts
  changes: A selection of the results, in our own layout.

gpustack:
  title: GPUStack Performance Lab
  publisher: GPUStack
  url: https://github.com/gpustack/gpustack/tree/47277d79f4a5bae12a2d25e9ecbed2a2177a5f2d/docs/performance-lab
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

cloudrift-2025-11:
  title: Single-GPU serving results, November 2025
  publisher: CloudRift
  url: https://github.com/cloudrift-ai/deplodock/tree/9da9d0401774bd6bb9be08e7131a8ace252bf885/results
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

trtllm-0.15:
  title: TensorRT-LLM 0.15 performance overview
  publisher: NVIDIA
  url: https://github.com/NVIDIA/TensorRT-LLM/blob/v0.15.0/docs/source/performance/perf-overview.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.

trtllm-1.0:
  title: TensorRT-LLM 1.0 performance overview
  publisher: NVIDIA
  url: https://github.com/NVIDIA/TensorRT-LLM/blob/00f37686aa854010d68bcbd0f4ab000221541ca6/docs/source/performance/perf-overview.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, in our own layout.
