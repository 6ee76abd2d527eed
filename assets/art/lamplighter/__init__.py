"""The art and sound of Lamplighter, the demo game."""
