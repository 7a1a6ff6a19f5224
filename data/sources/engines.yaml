vllm-attention:
  title: 'Python package vllm 0.35.0: the back ends in v1/attention/backends, and their order in
    platforms/'
  publisher: vLLM
vllm-models:
  title: 'Python package vllm 0.35.0: the kernels chosen in models/ and model_executor/layers'
  publisher: vLLM
vllm-defaults:
  title: 'Python package vllm 0.35.0: engine/arg_utils.py, config/model.py and
    v1/worker/extensible_kv_cache.py'
  publisher: vLLM
llama-cpp-backends:
  title: 'The llama.cpp source in Python package llama-cpp-python 0.3.38: its architectures, and the
    operations of its CUDA, HIP, Metal and SYCL back ends'
  publisher: llama.cpp
transformers-package:
  title: 'Python package transformers 5.27.1: its model definitions and device checks'
  publisher: Hugging Face
unsloth-package:
  title: Python packages unsloth 2026.10.9 and unsloth_zoo 2026.12.13
  publisher: Unsloth
mlx-lm-package:
  title: 'Python package mlx-lm 0.32.2: its model definitions and server'
  publisher: Apple
mlx-install:
  title: MLX build and install guide
  publisher: Apple
  url: https://github.com/ml-explore/mlx/blob/846d176227a0ac13d2667e58d2bb68b322109ab0/docs/src/install.rst
mlx-metal-device:
  title: MLX's checks of a Metal device
  publisher: Apple
  url: https://github.com/ml-explore/mlx/blob/846d176227a0ac13d2667e58d2bb68b322109ab0/mlx/backend/metal/device.cpp
pytorch-mps:
  title: PyTorch 2.15 notes on the MPS back end
  publisher: PyTorch
  url: https://docs.pytorch.org/docs/2.15/notes/mps.html
comfyui-readme:
  title: ComfyUI README (an undated copy)
  publisher: Comfy Org
  url: https://github.com/Comfy-Org/ComfyUI/blob/00d3916360d5442c9aeeb167b60afb7baae22d3d/README.md
cycles-metal:
  title: The Metal device of Cycles
  publisher: Blender
  url: https://github.com/blender/cycles/blob/97dbe6f57cdf4ede2d2b75ebdda507c8712edb7a/src/device/metal/device.mm
blender-oneapi-results:
  title: Blender Open Data's oneAPI results for 4.5.0, in a third party's copy
  publisher: Blender
  url: https://github.com/Evocative00/pc-upgrade-lab/blob/43654abfc2aea061ab66166fa7941886dd5ce4c3/data/benchmark/blender-gpu-2026-10-28/ONEAPI.json
