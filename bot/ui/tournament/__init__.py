"""What tournaments and ratings show, and what can be asked of them."""
