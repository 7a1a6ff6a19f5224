aman12x-l4:
  title: vLLM serving benchmarks on an L4
  publisher: Aman12x
  url: https://github.com/Aman12x/vllm-serving-bench/blob/48eb53e79aab87445fcac6bd63badde7bdb06c2a/README.md
  changes: Only figures were taken, as facts.

flux-fp8-api:
  title: flux-fp8-api speed comparison
  publisher: aredden and contributors
  url: https://github.com/aredden/flux-fp8-api/blob/153dd913d02f05023fdf3b6c24a16d737f3c1359/README.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, rounded and in our own layout.

insiderllm:
  title: InsiderLLM bench records
  publisher: InsiderLLM
  url: https://github.com/msb-msb/insiderllm-bench-results/tree/1639d2ec897b8af159c15abd61c15050c20634e3
  licence: CC-BY-4.0
  licence_url: https://creativecommons.org/licenses/by/4.0/
  credit: InsiderLLM bench records, by InsiderLLM, under CC BY 4.0.
  changes: A selection of the results, rounded and in our own layout.

inventivehq:
  title: 'InventiveHQ Lab: the VRAM offload cliff'
  publisher: InventiveHQ
  url: https://github.com/InventiveHQ/speculative-decoding-consumer-gpus/tree/451748f2a1c484e91381efd26bbccb7ae916ec42/experiments/vram-offload-cliff
  licence: CC-BY-4.0
  licence_url: https://creativecommons.org/licenses/by/4.0/
  credit: 'InventiveHQ Lab: the VRAM offload cliff, by InventiveHQ, under CC BY 4.0.'
  changes: A selection of the results, rounded and in our own layout.

kyuz0-b70:
  title: Arc Pro B70 toolboxes
  publisher: kyuz0
  url: https://github.com/kyuz0/intel-b70-ai-toolboxes/tree/3bdba70084754b2298f813c87f7431ba69857356/benchmark/llamacpp-bench-b70
  changes: Only figures were taken, as facts.

kyuz0-p100:
  title: P100 toolboxes
  publisher: kyuz0
  url: https://github.com/kyuz0/nvidia-p100-ai-toolboxes/tree/74ff2e5b829d52307070eeccdc335527027a54ca/benchmark/results_llamacpp
  changes: Only figures were taken, as facts.

kyuz0-r9700:
  title: R9700 toolboxes
  publisher: kyuz0
  url: https://github.com/kyuz0/amd-r9700-ai-toolboxes/tree/8ad62bcda86dc2ce2f2f75e39f292c480bb36122/benchmark/results
  changes: Only figures were taken, as facts.

kyuz0-strix-halo:
  title: Strix Halo toolboxes
  publisher: kyuz0
  url: https://github.com/kyuz0/amd-strix-halo-toolboxes/tree/d1a34bee0900be574fc31be9dcdc02a925581889/benchmark/results
  changes: Only figures were taken, as facts.

lambda-diffusers:
  title: Stable Diffusion benchmark
  publisher: Lambda
  url: https://github.com/LambdaLabsML/lambda-diffusers/blob/8571d8d492c6a999b8417cfb7752694a18d209a6/benchmarks/benchmark.csv
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

lhl-strix-halo:
  title: Strix Halo testing
  publisher: Leonard Lin (lhl)
  url: https://github.com/lhl/strix-halo-testing/tree/5ee14b5b0ecfbd16b7fd0aa41a91581c32b33b61/llm-bench
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, rounded and in our own layout.

llamacpp-apple:
  title: Performance of llama.cpp on Apple Silicon
  publisher: llama.cpp community
  url: https://github.com/ggml-org/llama.cpp/discussions/4167
  changes: Only figures were taken, as facts.

llamacpp-benches:
  title: 'llama.cpp benches: DGX Spark and M2 Ultra'
  publisher: ggml-org
  url: https://github.com/ggml-org/llama.cpp/tree/master/benches
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

llamacpp-gpt-oss-guide:
  title: Guide to running gpt-oss with llama.cpp
  publisher: llama.cpp community
  url: https://github.com/ggml-org/llama.cpp/discussions/15396
  changes: Only figures were taken, as facts.

llamacpp-prs:
  title: Results posted in llama.cpp pull requests
  publisher: llama.cpp contributors
  url: https://github.com/ggml-org/llama.cpp/pull/24152
  changes: Only figures were taken, as facts.

llamacpp-scoreboard:
  title: llama.cpp CUDA and ROCm scoreboards
  publisher: llama.cpp community
  url: https://github.com/ggml-org/llama.cpp/discussions/15013
  changes: Only figures were taken, as facts.

llamacpp-vulkan:
  title: llama.cpp Vulkan scoreboard
  publisher: llama.cpp community
  url: https://github.com/ggml-org/llama.cpp/discussions/10879
  changes: Only figures were taken, as facts.

m5max-z13:
  title: M5 Max against Ryzen AI Max+ 395
  publisher: jimliddle
  url: https://github.com/jimliddle/m5-max-pro-vs-rog-z13-llamacpp-benchmarks/tree/18fb245d919e720685c2d446426e72dbbb40e76b
  changes: Only figures were taken, as facts.

mac-llm-bench:
  title: mac-llm-bench
  publisher: enescingoz
  url: https://github.com/enescingoz/mac-llm-bench/tree/5e9194811173ce32a2be067f781a67da153af734/results
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

massed:
  title: vLLM benchmarks on rented GPUs
  publisher: Massed Compute
  url: https://github.com/Massed-Compute/gpu-benchmark
  changes: Only figures were taken, as facts.

moe-offload-atlas:
  title: MoE offload atlas
  publisher: elvatis
  url: https://github.com/elvatis/moe-offload-atlas/tree/4c982e277356e2b2a5143ef5c1fc16221480bb38/bench/results/2026-10-11-rtx2080ti-tr3960x
  changes: Only figures were taken, as facts.

qwen38-community:
  title: Qwen3.8 27B community results
  publisher: sudoingX
  url: https://github.com/sudoingX/qwen38-mtp/tree/c7bc415309766b98ce9ecb2c01744ec5223ee483
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, rounded and in our own layout.

r9700-9060xt:
  title: R9700 with an RX 9060 XT
  publisher: dk9643
  url: https://github.com/dk9643/dual-r9700-vs-r9700-and-9060xt-llm-benchmarks/tree/090464803bc7aa7e4645e64ce28ae80e2f47a392
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

rtx3090-lab:
  title: vLLM serving lab on an RTX 3090
  publisher: dlinlabs
  url: https://github.com/dlinlabs/vllm-serving-lab
  changes: Only figures were taken, as facts.

rtx4070-depth:
  title: Depth sweeps on an RTX 4070
  publisher: h1st0ry3D
  url: https://github.com/h1st0ry3D/llm-benchmarks/tree/ff25d2bdece1bb8e2fb71b72ceb274d95ad69ade
  changes: Only figures were taken, as facts.

rtx4070-laptop-fit:
  title: llama-bench sweeps on an RTX 4070 Laptop
  publisher: ghost91-
  url: https://github.com/ghost91-/llama-bench/tree/b4632eaab38c61600f2ee731bb046842113b9c5a
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

rx9070xt-offload:
  title: Local LLM benchmarks on an RX 9070 XT
  publisher: kr4ckhe4d
  url: https://github.com/kr4ckhe4d/local-llm-benchmarks/tree/07a92e9e75743d7a7d858931c60bd5bcbf4b41ea
  changes: Only figures were taken, as facts.

sdnext-benchmark:
  title: SD WebUI benchmark data
  publisher: vladmandic and submitters
  url: https://github.com/vladmandic/sd-data/tree/7e1302517c74dd7448a1b96bbfb67b2bce52f1e4/input
  changes: Only figures were taken, as facts.

sdnext-benchmark-more:
  title: SD WebUI benchmark data, SDXL at full size
  publisher: vladmandic and submitters
  url: https://github.com/vladmandic/sd-data/tree/7e1302517c74dd7448a1b96bbfb67b2bce52f1e4/input
  changes: Only figures were taken, as facts.

varad-a10g:
  title: Inference engine benchmarks on an A10G
  publisher: varad-more
  url: https://github.com/varad-more/inference-engine-benchmark-system/tree/9cafa6a45ee4ca2b8025f6aa60d9add2f97f52da/results_concurrency64
  licence: MIT
  licence_url: https://opensource.org/license/mit
  changes: A selection of the results, rounded and in our own layout.

xdit:
  title: 'xDiT performance report: HunyuanVideo'
  publisher: xdit-project
  url: https://github.com/xdit-project/xDiT/tree/175e0bfec974d0b44a0be9fa511df2f9f5ead080/docs/performance/hunyuanvideo.md
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  changes: A selection of the results, rounded and in our own layout.

zimage-miroleon:
  title: Z-Image Turbo benchmark
  publisher: miroleon
  url: https://github.com/miroleon/z-image-turbo-benchmark/blob/b021a9759f0b4666524bc1d7257c18014dce2268/assets/data/benchmarks.json
  changes: Only figures were taken, as facts.
