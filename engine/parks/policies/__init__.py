"""How the computer plays PARKS. Every price and card is read from the view."""
