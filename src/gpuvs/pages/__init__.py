"""How it reads: which pages exist, and their Markdown."""
