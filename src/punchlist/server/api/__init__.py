"""The JSON API, which acts for a person at a distance."""
