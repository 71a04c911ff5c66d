"""What a user can ask of a table. Each takes a `Visit` and gives the screen that answers it."""
