"""Outside formats to catalogue records."""
