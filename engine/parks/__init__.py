"""PARKS. Cards are known by their place in the card file; copies share a number."""
