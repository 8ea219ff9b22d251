"""Python agent frameworks: a module for each. Importing this package loads none."""
