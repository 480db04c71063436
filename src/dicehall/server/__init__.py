"""HTTP and WebSocket, thin over the hall. docs/api.md describes the routes."""
