"""What card text means. `engine.effects.text` reads English into these words."""
