"""What happens unasked: timers, posts, computer players, events and backups."""
