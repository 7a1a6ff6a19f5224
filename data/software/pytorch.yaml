name: PyTorch
