"""Set-ups in order, and the views of that order for workloads, models and GPUs."""
