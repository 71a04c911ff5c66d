"""Camping Season. Money is counted in thousands of dollars throughout."""
