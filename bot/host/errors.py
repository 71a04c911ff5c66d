"""The ways in which the host says no. None of them changes anything."""


class Denied(Exception):
    """Its message is markdown for the user: why not, and what they can do."""


class Stale(Exception):
    """The input answers a question that the seat has already left behind."""
