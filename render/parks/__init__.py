"""How PARKS is shown."""
