"""The players of Dicey Towers. docs/teammates.md describes how they think."""
