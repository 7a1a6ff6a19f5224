"""Reads `data/` into a catalogue, collecting every problem on the way."""
