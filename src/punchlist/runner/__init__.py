"""Dispatching tasks to commands and agents."""
