"""The template environment, with its escaping and its filters."""
