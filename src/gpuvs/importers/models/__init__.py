"""Language models, from their Hugging Face configuration."""
