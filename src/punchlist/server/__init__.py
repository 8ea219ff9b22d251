"""Serving a store: MCP, and HTTP."""
