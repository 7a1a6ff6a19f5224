"""The record types: one for each folder of `data/`."""
