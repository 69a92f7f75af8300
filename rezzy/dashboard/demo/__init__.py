"""A fictional team with a believable past, for trying the dashboard and for measuring it."""
