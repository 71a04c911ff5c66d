"""Events, results and ratings."""
