name: CUDA
