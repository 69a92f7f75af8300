"""MCP at /mcp. It reads and proposes; nothing here accepts, whatever the token."""
