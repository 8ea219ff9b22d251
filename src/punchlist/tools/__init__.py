"""What a model calls: a file for each dialect, and one argument repairer."""
