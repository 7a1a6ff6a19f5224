"""The only code that relies on private names of MkDocs."""
