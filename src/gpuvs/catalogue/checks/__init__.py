"""Named rules that catch a well-formed record with the wrong meaning."""
