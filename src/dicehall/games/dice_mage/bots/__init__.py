"""The players of Dice Mage. They judge cards by their effects, never by their names."""
