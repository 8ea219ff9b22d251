"""What to tell the model, and when."""
