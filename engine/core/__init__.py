"""What all games share: state, steps, prompts, events, views and chance."""
