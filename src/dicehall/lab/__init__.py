"""Studies of many games: bot against bot."""
