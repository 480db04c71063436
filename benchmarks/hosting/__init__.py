"""Measures a running hall, on loopback. Each benchmark stops by itself."""
