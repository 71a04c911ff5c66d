"""How the computer plays Camping Season. Every price and card is read from the view."""
