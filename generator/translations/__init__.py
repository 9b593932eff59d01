"""The translator's commands: add a language, keep it current, and see what is left."""
