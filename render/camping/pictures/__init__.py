"""Camping Season's pictures. Each is a stack of strips, and each strip has its own description."""
