name: ROCm
