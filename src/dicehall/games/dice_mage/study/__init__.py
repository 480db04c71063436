"""What the lab plays and measures of Dice Mage."""
