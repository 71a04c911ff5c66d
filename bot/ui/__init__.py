"""What appears in Discord, and what a click on it does."""
