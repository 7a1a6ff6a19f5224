"""Named rules that catch a well-formed figure with the wrong meaning."""
