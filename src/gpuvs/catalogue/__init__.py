"""What is known: record types, loading, names and plausibility rules."""
