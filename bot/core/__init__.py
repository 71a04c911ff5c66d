"""What hosting a game means. It returns data, raises refusals, and owns every transaction."""
