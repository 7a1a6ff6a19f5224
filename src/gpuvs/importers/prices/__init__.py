"""Rental prices, from a feed or from a sheet of the user's own."""
