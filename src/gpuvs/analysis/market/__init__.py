"""What things cost: rents, purchases and the cost of work."""
