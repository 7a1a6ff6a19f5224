cuda-matrix:
  title: CUDA toolkit, driver and architecture matrix (undated)
  publisher: NVIDIA
  url: https://docs.nvidia.com/datacenter/tesla/drivers/cuda-toolkit-driver-and-architecture-matrix.html
cutlass-readme:
  title: CUTLASS README
  publisher: NVIDIA
  url: https://github.com/NVIDIA/cutlass/blob/7107b05535f8977f5ecb9d01ee203205b1fd9bc4/README.md
tweaktown-nvlink:
  title: Report on the end of NVLink in Ada
  publisher: TweakTown
  url: https://www.tweaktown.com/news/88605/nvidia-kills-nvlink-support-for-ada-lovelace-silent-death-sli/index.html
nccl-tests-287:
  title: nccl-tests issue 287
  publisher: NVIDIA
  url: https://github.com/NVIDIA/nccl-tests/issues/287
consumer-driver-licence:
  title: Forum thread that quotes the consumer driver licence of 2017
  publisher: DeepTalk forum
  url: https://deeptalk.lambdalabs.com/t/nvidia-geforce-datacenter-ban-january-eula-change/138
driver-branches:
  title: Supported drivers and CUDA toolkit versions, R620 edition
  publisher: NVIDIA
  url: https://docs.nvidia.com/datacenter/tesla/drivers/620/supported-drivers-and-cuda-toolkit-versions.html
torch-package:
  title: 'Python package torch 2.14.1: torch/cuda/__init__.py and torch/version.py'
  publisher: PyTorch
pytorch-190385:
  title: PyTorch issue 190385, on ending the CUDA 12.6 wheels
  publisher: PyTorch
  url: https://github.com/pytorch/pytorch/issues/190385
pytorch-rocm-index:
  title: The package list of PyTorch's ROCm wheel index
  publisher: PyTorch
  url: https://github.com/pytorch/test-infra/blob/61a77570f45416dc425c17d4a648376541a84732/s3_management/update_dependencies.py
pytorch-xpu:
  title: PyTorch 2.15 guide to Intel GPUs
  publisher: PyTorch
  url: https://docs.pytorch.org/docs/2.15/notes/get_start_xpu.html
pytorch-175253:
  title: PyTorch pull request 175253
  publisher: PyTorch
  url: https://github.com/pytorch/pytorch/pull/175253
pytorch-182849:
  title: PyTorch pull request 182849
  publisher: PyTorch
  url: https://github.com/pytorch/pytorch/pull/182849
vllm-package:
  title: 'Python package vllm 0.35.0: its installation and quantisation guides, and its platform checks'
  publisher: vLLM
vllm-plugin-matrix:
  title: Compatibility matrix of vLLM's plugin for Intel accelerators
  publisher: vLLM
  url: https://github.com/vllm-project/vllm-gaudi/blob/091bbadda10bee4fd3f6d0efc1844d2610dd2707/docs/getting_started/compatibility_matrix.md
vllm-plugin-features:
  title: Feature list of vLLM's plugin for Intel accelerators
  publisher: vLLM
  url: https://github.com/vllm-project/vllm-gaudi/blob/091bbadda10bee4fd3f6d0efc1844d2610dd2707/docs/features/supported_features.md
sglang-package:
  title: 'Python package sglang 1.0.1: its README and start-up checks'
  publisher: SGLang
sglang-rdna3-package:
  title: Python package sglang-radeon-rdna3
  publisher: The package's authors
trtllm-hardware:
  title: TensorRT-LLM supported hardware (undated)
  publisher: NVIDIA
  url: https://nvidia.github.io/TensorRT-LLM/supported-hardware.html
trtllm-quantisation:
  title: TensorRT-LLM quantisation matrix (undated)
  publisher: NVIDIA
  url: https://github.com/NVIDIA/TensorRT-LLM/blob/03e27c7d5ff0c6e89f8328838c0a8e64f1b34f9d/docs/source/features/quantization.md
llama-cpp-package:
  title: The llama.cpp source in Python package llama-cpp-python 0.3.38
  publisher: llama.cpp
ollama-hardware:
  title: Ollama hardware support
  publisher: Ollama
  url: https://github.com/ollama/ollama/blob/fb30760996871fa9460115c753afd2c60d4ab0f7/docs/gpu.mdx
flash-attention-readme:
  title: FlashAttention README
  publisher: Dao AI Lab
  url: https://github.com/Dao-AILab/flash-attention/blob/0251105a2fb19d2957484b7f023cd8c115286ced/README.md
flash-attention-setup:
  title: FlashAttention build script
  publisher: Dao AI Lab
  url: https://github.com/Dao-AILab/flash-attention/blob/0251105a2fb19d2957484b7f023cd8c115286ced/setup.py
flash-attention-3-api:
  title: FlashAttention 3 device checks
  publisher: Dao AI Lab
  url: https://github.com/Dao-AILab/flash-attention/blob/0251105a2fb19d2957484b7f023cd8c115286ced/hopper/flash_api.cpp
flash-attention-4-package:
  title: 'Python package flash-attn-4 4.0.0b43: flash_attn/cute/interface.py'
  publisher: Dao AI Lab
bitsandbytes-package:
  title: 'Python package bitsandbytes 0.50.2: its README'
  publisher: bitsandbytes
bitsandbytes-install:
  title: bitsandbytes installation guide
  publisher: bitsandbytes
  url: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/95f9af309d4d5793847169c39288dcd3fcbdf564/docs/source/installation.mdx
unsloth-readme-march:
  title: Unsloth README of March 2026
  publisher: Unsloth
  url: https://github.com/unslothai/unsloth/blob/0acd1c7eec2a6c6adb43367a333dd0e30332b1b0/README.md
unsloth-requirements:
  title: Unsloth requirements, Chinese edition (undated)
  publisher: Unsloth
  url: https://unsloth.ai/docs/zh/kai-shi/fine-tuning-for-beginners/unsloth-requirements
unsloth-readme:
  title: Unsloth README of August 2026
  publisher: Unsloth
  url: https://github.com/unslothai/unsloth/blob/015bdef0d94a241bcd94eec7a405b1700632180d/README.md
triton-readme:
  title: Triton README (an old, undated copy)
  publisher: Triton
  url: https://github.com/triton-lang/triton/blob/0112e82a367ce0da054c06b8d4e8c739120a4fbd/README.md
triton-5066:
  title: Triton pull request 5066
  publisher: Triton
  url: https://github.com/triton-lang/triton/pull/5066
triton-xpu:
  title: README of Intel's back end for Triton
  publisher: Intel
  url: https://github.com/intel/intel-xpu-backend-for-triton/blob/6c1649935d83fcc8dff48f608f6556cb50d6a6fb/.github/README.md
rocm-datacenter-list:
  title: ROCm system requirements for data-centre cards (undated)
  publisher: AMD
  url: https://github.com/ROCm/rocm-docs/blob/f753b78fdf27fe64c3d5fa9c81c25771ef8a6473/docs/compatibility/include/system-instinct.rst
rocm-desktop-list:
  title: ROCm system requirements for desktop cards (undated)
  publisher: AMD
  url: https://github.com/ROCm/rocm-docs/blob/bcabec9de623fa62d27c7c5bc86c51f094cb00ce/docs/compatibility/include/system-radeon.rst
blender-manual-uk:
  title: Blender manual, GPU rendering, Ukrainian edition (undated)
  publisher: Blender Foundation
  url: https://docs.blender.org/manual/uk/latest/render/cycles/gpu_rendering.html
blender-manual-zh:
  title: Blender manual, GPU rendering, Chinese edition (undated)
  publisher: Blender Foundation
  url: https://docs.blender.org/manual/zh-hans/latest/render/cycles/gpu_rendering.html
cycles-hip-check:
  title: The HIP device check in Cycles
  publisher: Blender Foundation
  url: https://github.com/blender/cycles/blob/97dbe6f57cdf4ede2d2b75ebdda507c8712edb7a/src/device/hip/util.h
isaac-sim-readme:
  title: Isaac Sim 6.0.1-rc.7 README
  publisher: NVIDIA
  url: https://github.com/isaac-sim/IsaacSim/blob/045ca8b59622b99a408092124377c66346e8d9c2/README.md
isaac-sim-423:
  title: Isaac Sim discussion 423
  publisher: NVIDIA
  url: https://github.com/isaac-sim/IsaacSim/discussions/423
fasttd3-34:
  title: FastTD3 issue 34, which relays Isaac Sim's requirements
  publisher: FastTD3
  url: https://github.com/younggyoseo/FastTD3/issues/34
dynamo-video:
  title: Dynamo's GPU requirements for video decoding (undated)
  publisher: NVIDIA
  url: https://github.com/ai-dynamo/dynamo/blob/25cfa78d84707ba9340290da96d2dd5ad7cef110/docs/fern/pages/use-cases/multimodal-serving/video-decode-gpu-requirements.md
obs-encoding:
  title: OBS guide to hardware encoding (undated)
  publisher: OBS Project
  url: https://obsproject.com/kb/hardware-encoding
vllm-quantisation-table:
  title: vLLM's table of quantisation formats by hardware, from when it ran on Volta
  publisher: vLLM
  url: https://github.com/vllm-project/vllm/blob/06c7dadaf83664fad4250145de2e43e34a6249df/docs/features/quantization/README.md
