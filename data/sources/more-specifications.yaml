aiconfigurator-gb300:
  title: 'aiconfigurator system file: GB300'
  publisher: NVIDIA
  url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/gb300.yaml
  licence: Apache-2.0

amd-acceptance:
  title: 'Instinct system acceptance: MI350X and MI355X'
  publisher: AMD
  url: https://github.com/ROCm/system-acceptance-docs/tree/23e73127964d71bde4dca3f8390c78eea2943851/docs/gpus

apple-mbp-2023:
  title: MacBook Pro (16-inch, Nov 2023) Tech Specs
  publisher: Apple
  url: https://support.apple.com/en-au/117737

apple-silicon-guide:
  title: Apple Silicon Guide
  publisher: Mike Royal
  url: https://github.com/mikeroyal/Apple-Silicon-Guide/blob/7e58c7d787392f888b8718560b7a7aaecb3f4f52/README.md

apple-studio-power:
  title: Mac Studio power consumption and thermal output (2022 and 2023 models)
  publisher: Apple
  url: https://support.apple.com/en-ke/102027

applegpuinfo:
  title: 'applegpuinfo: clocks and memory buses by chip, with issues 4 and 12'
  publisher: Philip Turner
  url: https://github.com/philipturner/applegpuinfo/tree/120384981fc8bce84d5aa28f5f2221f9165c2bde
  licence: MIT

appleinsider-m3:
  title: M3 vs M3 Pro vs M3 Max
  publisher: AppleInsider
  url: https://appleinsider.com/inside/apple-silicon/vs/m3-vs-m3-pro-vs-m3-max----specs-features-compared

applewiki-studio:
  title: Mac Studio (2023)
  publisher: The Apple Wiki
  url: https://theapplewiki.com/wiki/Mac_Studio_(2023)

ars-m4:
  title: M4, M4 Pro and M4 Max compared with past generations (a repost)
  publisher: goodnewsapodcast.com
  url: https://goodnewsapodcast.com/apples-m4-m4-pro-and-m4-max-compared-to-past-generations-and-to-each-other

atlas-m5:
  title: 'inference-atlas pull request 194: Apple M5 Max'
  publisher: 0xBakeer
  url: https://github.com/0xBakeer/inference-atlas/pull/194

chaos-ecc:
  title: ECC state for NVIDIA GPUs
  publisher: Chaos
  url: https://support.chaos.com/hc/en-us/articles/24886637113617-ECC-State-for-Nvidia-GPUs-Error-Correcting-Code

df-mini:
  title: Mac mini power consumption (quotes Apple's page)
  publisher: Daring Fireball
  url: https://daringfireball.net/2021/01/mac_mini_power_consumption

exafunction-ecc:
  title: Usable cloud GPU memory and ECC
  publisher: Exafunction
  url: https://exafunction.com/blog/ecc-gpu

feedback-m5:
  title: 'FB23754032: M5 Max GPU clocks under sustained load'
  publisher: feedback-assistant/reports
  url: https://github.com/feedback-assistant/reports/issues/830

framework-deep-dive:
  title: Framework on Ryzen AI Max (reprint of the maker's post)
  publisher: TechPowerUp
  url: https://techpowerup.com/334069/framework-dives-deep-into-desktop-models-deployment-of-ryzen-ai-max

gadgets360-m5:
  title: M5 Pro and M5 Max launch report
  publisher: Gadgets 360
  url: https://www.gadgets360.com/laptops/news/apple-m5-pro-max-chip-macbook-pro-super-cores-fusion-architecture-11166611

gigazine-m3:
  title: M3 Pro memory bandwidth
  publisher: GIGAZINE
  url: https://gigazine.net/gsc_news/en/20231101-apple-m3-pro-memory-bandwidth

gpu-blog-mi300x:
  title: Instinct MI300X
  publisher: gpu.blog
  url: https://gpu.blog/gpus/instinct-mi300x-mi300x

gpu-forge-m5:
  title: 'gpu-forge issue 15: M5 Neural Accelerator findings'
  publisher: kavanaghpatrick
  url: https://github.com/kavanaghpatrick/gpu-forge/issues/15

gpu-poet-specs:
  title: GPU Poet GPU records, data/gpu-data (2026-08-22)
  publisher: GPU Poet
  url: https://github.com/activescott/gpu-agent/tree/be14fc82c9a2918530ea8752b18044d4dd81602a/data/gpu-data
  licence: CC BY-SA 4.0
  licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  credit: GPU specifications by GPU Poet (https://gpupoet.com), licensed under CC BY-SA 4.0.
  changes: Single figures, in our own layout.

hf-apple:
  title: huggingface.js hardware.ts
  publisher: Hugging Face
  url: https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware.ts
  licence: MIT

hmc-5090-laptop:
  title: RTX 5090 Laptop 150W vs RTX 5000 Max-Q
  publisher: hmc-tech.com
  url: https://hmc-tech.com/gpu/nvidia-geforce-rtx-5090-laptop-150w-vs-nvidia-rtx-5000-max-q

hmc-laptops:
  title: RTX 4090 Laptop 150W vs RTX 5090 Laptop 140W
  publisher: hmc-tech.com
  url: https://hmc-tech.com/gpu/nvidia-geforce-rtx-4090-laptop-150w-vs-nvidia-geforce-rtx-5090-laptop-140w

hunter-framework:
  title: Framework Desktop review
  publisher: Matthew Jay Hunter
  url: https://matthewjayhunter.com/post/reviews/hardware/framework_desktop

imore-m2:
  title: M2 Mac Studio (2023)
  publisher: iMore
  url: https://www.imore.com/mac/m2-mac-studio-2023

kyuz0-halo-setup:
  title: amd-strix-halo-toolboxes README
  publisher: kyuz0
  url: https://github.com/kyuz0/amd-strix-halo-toolboxes/blob/d1a34bee0900be574fc31be9dcdc02a925581889/README.md

macgadget-mini:
  title: 'Mac mini with M2 and M2 Pro: power (quotes Apple''s page)'
  publisher: MacGadget
  url: https://www.macgadget.de/News/2023/01/27/Mac-mini-mit-M2-und-M2-Pro-Apple-informiert-ueber-Stromverbrauch-und

macrumors-m5:
  title: MacBook Pro with M5 Pro and M5 Max
  publisher: MacRumors
  url: https://www.macrumors.com/2026/03/03/apple-unveils-macbook-pro-with-m5-pro-and-m5-max-chips-with-neural-accelerators/

matzav-m1:
  title: M1 Pro and M1 Max MacBook Pro configurations
  publisher: matzavreview.com
  url: https://matzavreview.com/2021/10/19/between-the-apple-m1-pro-and-m1-max-a-complex-choice-between-10-macbook-pro-configurations/

metal-benchmarks:
  title: Metal Benchmarks (Apple GPU microarchitecture)
  publisher: Philip Turner
  url: https://github.com/philipturner/metal-benchmarks/blob/dc2adc640a1588246f4471d415aa6873cb6e3499/README.md
  licence: MIT

mlx-data-types:
  title: 'MLX documentation: data types'
  publisher: Apple
  url: https://github.com/ml-explore/mlx/blob/846d176227a0ac13d2667e58d2bb68b322109ab0/docs/src/python/data_types.rst
  licence: MIT

neowin-laptops:
  title: RTX 50 laptop launch report
  publisher: Neowin
  url: https://www.neowin.net/news/rtx-50-powered-laptops-promise-double-the-performance-and-40-better-battery-life/

notebookcheck-ecc:
  title: RTX 5090 drops the ECC switch of the RTX 3090 Ti and 4090
  publisher: Notebookcheck
  url: https://www.notebookcheck.net/Nvidia-GeForce-RTX-5090-departs-from-RTX-3090-Ti-and-RTX-4090-flagship-tradition-drops-VRAM-ECC-for-pro-workloads.958141.0.html

nvidia-cuda-gpus:
  title: CUDA GPU Compute Capability
  publisher: NVIDIA
  url: https://developer.nvidia.com/cuda-gpus

nvidia-mem-errors:
  title: 'GPU Memory Error Management: Supported GPUs'
  publisher: NVIDIA
  url: https://docs.nvidia.com/deploy/a100-gpu-mem-error-mgmt/supported-gpus.html

oakley-m4:
  title: 'M4 Pro full on: when CPU and GPU draw over 50 W (2025-01-22)'
  publisher: hoakley

ollama-gpu-targets:
  title: 'Ollama: Hardware support'
  publisher: Ollama
  url: https://github.com/ollama/ollama/blob/fb30760996871fa9460115c753afd2c60d4ab0f7/docs/gpu.mdx
  licence: MIT

onmsft-m2:
  title: M2 Pro and M2 Max launch report
  publisher: OnMSFT
  url: https://onmsft.com/news/apple-quietly-releases-its-m2-pro-and-max-powered-computers-with-more-gpu-and-shared-memory/

orin-brief:
  title: Summary of NVIDIA's Jetson AGX Orin technical brief (Chinese)
  publisher: mzph.cn
  url: http://mzph.cn/web/30785.shtml

parallax-m5:
  title: Parallax pull request 449 (quotes a roofline analysis of the M5)
  publisher: GradientHQ
  url: https://github.com/GradientHQ/parallax/pull/449

pmzfx-b70:
  title: Intel Arc Pro B70 benchmarks
  publisher: PMZFX
  url: https://github.com/PMZFX/intel-arc-pro-b70-benchmarks/blob/daddb701fe116fb73ed9884f3fc566af51c2ad40/README.md
  licence: MIT

rocm-instinct-matrix:
  title: 'ROCm compatibility matrix: Instinct'
  publisher: AMD
  url: https://github.com/ROCm/rocm-docs/blob/f753b78fdf27fe64c3d5fa9c81c25771ef8a6473/docs/compatibility/include/system-instinct.rst

rocm-mi100:
  title: 'ROCm: MI100 microarchitecture'
  publisher: AMD
  url: https://github.com/ROCm/ROCm/blob/e396b4898f459db094bfd60b876f419f77eb9f09/docs/conceptual/gpu-arch/mi100.md
  licence: MIT

rocm-radeon-matrix:
  title: 'ROCm compatibility matrix: Radeon'
  publisher: AMD
  url: https://github.com/ROCm/rocm-docs/blob/bcabec9de623fa62d27c7c5bc86c51f094cb00ce/docs/compatibility/include/system-radeon.rst

siliconscope:
  title: SiliconScope 2.1.2 release notes
  publisher: kennss
  url: https://github.com/kennss/SiliconScope/releases/tag/v2.1.2

sunkcost-hardware:
  title: sunkcost, data/hardware.json (cites Apple's specification and power pages)
  publisher: rlindsey2
  url: https://github.com/rlindsey2/sunkcost/blob/660d14ed0ffa132c65bff0b2482fec62bc92a673/data/hardware.json

svethardware-arc:
  title: Intel's official Arc A-series specifications
  publisher: Svet hardware
  url: https://www.svethardware.cz/intel-zverejnil-oficialni-specifikace-grafickych-karet-arc/58344

svethardware-halo:
  title: Ryzen AI Max launch report
  publisher: Svet hardware
  url: https://www.svethardware.cz/amd-predstavuje-ryzen-ai-max-strix-halo-s-az-16-jadry-a-gpu-se-40-cu/61477

t3-m2:
  title: MacBook Pro 2023 launch report
  publisher: T3
  url: https://www.t3.com/news/macbook-pro-2023-just-blew-my-mind-thanks-to-one-insane-new-upgrade

therock-gpus:
  title: 'TheRock: supported GPUs'
  publisher: AMD
  url: https://github.com/ROCm/TheRock/blob/89553ce3746eda74ade42557470d25e37c91b6f0/SUPPORTED_GPUS.md
  licence: MIT

thor-forum:
  title: CUDA core and tensor core counts of Jetson AGX Thor (a user's device query)
  publisher: NVIDIA developer forums
  url: https://forums.developer.nvidia.com/t/clarification-on-cuda-core-and-tensor-core-counts-for-jetson-agx-thor/356355

thor-launch:
  title: Jetson Thor developer kit launch report (Chinese)
  publisher: 3DM
  url: https://www.3dmgame.com/news/202508/3926520.html

thor-power:
  title: Jetson T5000 module power (quotes the data sheet)
  publisher: NVIDIA developer forums
  url: https://forums.developer.nvidia.com/t/inquiry-regarding-standalone-soc-power-consumption-for-jetson-thor-t5000-vs-module-tdp/357535

toms-m1:
  title: 'Apple M1 Pro and M1 Max: everything we know'
  publisher: Tom's Hardware
  url: https://www.tomshardware.com/news/apple-m1-pro-max-everything-we-know

torring:
  title: RTX Spark and tensor core rates across NVIDIA lines
  publisher: torring.dev
  url: https://torring.dev/blog/2026/rtx-spark-throttling/

tumgag-h800:
  title: NVIDIA H800 vs H100
  publisher: tumgag.com
  url: https://www.tumgag.com/tag/nvidia%20h100

tweakers-a800:
  title: NVIDIA introduces the A800 (Dutch)
  publisher: Tweakers
  url: https://tweakers.net/nieuws/203182/nvidia-introduceert-a800-gpu-voor-china-die-niet-onder-exportrestricties-vs-valt.html

verdict-framework:
  title: Framework Desktop review summary
  publisher: verdict-reviews.com
  url: https://verdict-reviews.com/product/framework-desktop-ryzen-ai-max/

wiki-mac-studio:
  title: Mac Studio (copy of the Wikipedia article)
  publisher: Wikipedia contributors
  url: https://wikimili.com/en/Mac_Studio
  licence: CC BY-SA 4.0
  licence_url: https://creativecommons.org/licenses/by-sa/4.0/

xiongjiedai-mac-logs:
  title: GPU Benchmarks on LLM Inference, Mac notebooks
  publisher: Xiongjie Dai
  url: https://github.com/XiongjieDai/GPU-Benchmarks-on-LLM-Inference/tree/aa72e0ec86c356c41f8281c9733e9a13c3675800
