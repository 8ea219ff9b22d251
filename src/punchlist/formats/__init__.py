"""Files to and from plain records."""
