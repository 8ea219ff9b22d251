"""What stands behind `punchlist.frameworks.tpipe`."""
