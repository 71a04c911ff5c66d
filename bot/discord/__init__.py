"""All that talks to Discord: what comes in, and what goes out."""
