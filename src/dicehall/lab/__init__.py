"""Studies of many games: bot against bot, and the balance of a pack."""
