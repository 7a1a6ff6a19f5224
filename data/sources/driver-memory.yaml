aiconfigurator-b300:
  title: aiconfigurator system file
  publisher: NVIDIA
  url: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/b300_sxm.yaml

ao-4002:
  title: A log in pytorch/ao pull request 4002
  publisher: Its reporter on GitHub
  url: https://github.com/pytorch/ao/pull/4002

llm-d-start-log:
  title: A vLLM 0.19 start-up log
  publisher: llm-d
  url: https://github.com/llm-d-incubation/llm-d-planner/blob/56dc5b76ca535960998bdf9fd4a3077d98fdf60a/accuracy/results/v0.19.0/logs/meta-llama-llama-3-1-8b---h100-80gb--tp1pp1dp1--8192.log

ml-engineering-debug:
  title: 'Machine Learning Engineering: debugging PyTorch'
  publisher: Stas Bekman
  url: https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/debug/pytorch.md

ods-3324:
  title: A log in Osmantic/ODS issue 3324
  publisher: Its reporter on GitHub
  url: https://github.com/Osmantic/ODS/issues/3324

thundergolfer-memory:
  title: GPU memory capacity as the driver reports it
  publisher: thundergolfer.com
  url: https://thundergolfer.com/blog/nvidia-gpu-memory-capacity

unsloth-notebooks:
  title: Start-up logs in the Unsloth notebooks
  publisher: Unsloth
  url: https://github.com/unslothai/notebooks/tree/bdda2efc7ad5ae129ea63cd2065d23c391406283/original_template

vllm-10517:
  title: A log in vllm-project/vllm issue 10517
  publisher: Its reporter on GitHub
  url: https://github.com/vllm-project/vllm/issues/10517

vllm-14452:
  title: A log in vllm-project/vllm issue 14452
  publisher: Its reporter on GitHub
  url: https://github.com/vllm-project/vllm/issues/14452

vllm-15815:
  title: A log in vllm-project/vllm issue 15815
  publisher: Its reporter on GitHub
  url: https://github.com/vllm-project/vllm/issues/15815

vllm-34076:
  title: A log in vllm-project/vllm issue 34076
  publisher: Its reporter on GitHub
  url: https://github.com/vllm-project/vllm/issues/34076

vllm-51041:
  title: A log in vllm-project/vllm issue 51041
  publisher: Its reporter on GitHub
  url: https://github.com/vllm-project/vllm/issues/51041

xiongjiedai-notebooks:
  title: Driver output in the notebooks of GPU Benchmarks on LLM Inference
  publisher: Xiongjie Dai
  url: https://github.com/XiongjieDai/GPU-Benchmarks-on-LLM-Inference/tree/aa72e0ec86c356c41f8281c9733e9a13c3675800/LLaMA%203
