"""What follows from the catalogue. Pure: no files, no clock, no wording."""
