"""A PDF's text as lines in reading order."""
