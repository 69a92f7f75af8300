"""`rezzy eval`: scores the agent by the documents that its cards produce."""
