"""Telling a PostgreSQL address from a file's path."""

import re

_KEYWORDS = r"(?i)(^|[\s;])(host|hostaddr|port|dbname|user|password|service)\s*="


def is_postgres(location: str) -> bool:
    """Whether it is meant as a URL or as libpq's `host=... dbname=...`, even if mistyped.

    Taking such an address for a path would put its password in a file's name.
    """
    if location.startswith(("postgresql:", "postgres:")):
        return True
    return "=" in location and re.search(_KEYWORDS, location) is not None


def lacks_its_scheme(location: str) -> bool:
    """Whether it begins like `user:password@host`."""
    return "@" in location and re.match(r"[^/\\:]{2,}:[^/\\]*@", location) is not None
