"""REST under /api/v1, and what MCP shares with it: tokens, limits and the shapes of answers."""
