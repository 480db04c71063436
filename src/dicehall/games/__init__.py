"""The built-in games. Each registers itself through the `dicehall.games` entry point."""
