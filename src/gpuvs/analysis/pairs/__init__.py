"""Two GPUs set against each other."""
