"""A view in, pictures and words out."""
