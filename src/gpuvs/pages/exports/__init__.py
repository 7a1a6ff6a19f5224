"""What a site offers to programs: downloads and structured data."""
