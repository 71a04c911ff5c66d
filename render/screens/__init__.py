"""The core's data as whole messages, in the reader's language. It does no I/O."""
