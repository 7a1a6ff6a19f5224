# The version of the data format. gpuvs refuses one that it does not know.
version: 1
