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
  title: 'Python package transformers 5.27.1: its model definitions'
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
