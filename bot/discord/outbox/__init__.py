"""What goes out: each message that is due is made from the database as it then stands."""
