"""Scripts that find the puzzles that dicehall ships."""
