"""Results arranged for one kind of page."""
