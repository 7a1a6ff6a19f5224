"""Reading and writing files as people save them. Nothing here knows about GPUs."""
