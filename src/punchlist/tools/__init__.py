"""What a model calls: a file or a folder for each dialect, and one argument repairer."""
