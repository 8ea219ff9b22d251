"""Where a PostgreSQL store is, and its errors in words that name it without its password."""

import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict

from punchlist.core.errors import StoreError
from punchlist.core.text import one_line

# The client gives up on a silent server in about ten seconds.
_CLIENT_DEFAULTS = {
    "application_name": "punchlist",
    "connect_timeout": "5",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SECRETS = (
    "password",
    "sslpassword",
    "oauth_client_secret",
    "scram_client_key",
    "scram_server_key",
)
_FILES = ("passfile", "sslcert", "sslcrl", "sslcrldir", "sslkey", "sslrootcert")
_REFUSES = (
    "refuses this role. It needs rights on the schema `punchlist` and its tables, or CREATE on the "
    "database to make them"
)
_TROUBLES = {
    "55P03": ("store_busy", "is locked by another writer. Try again"),
    "40P01": ("store_contended", "met another writer. Try again"),
    "23505": ("store_contended", "met another writer. Try again"),
    "53100": ("store_full", "can't grow: the disk is full"),
    "25006": ("store_read_only", "is read-only"),
    "42501": ("store_read_only", _REFUSES),
    "XX001": ("store_corrupt", "is damaged"),
}
_LOST = ("08", "57P", "25P03")


class Address:
    def __init__(self, text: str) -> None:
        try:
            given = _parse(text)
        except (psycopg.Error, ValueError):
            raise StoreError(
                "The PostgreSQL address can't be read. Write it as postgresql://user:password@host/"
                "database, with any @, / or % in the password percent-encoded, or as "
                '"host=HOST dbname=DATABASE". Leave out options that only other clients know, '
                "such as pgbouncer=true.",
                "store_bad_url",
            ) from None
        self.parameters: dict[str, Any] = _CLIENT_DEFAULTS | given | {"client_encoding": "UTF8"}
        self.shown = _url({name: value for name, value in given.items() if name not in _SECRETS})

    def refuses_role(self) -> StoreError:
        return StoreError(f"The store {self.shown} {_REFUSES}.", "store_read_only")

    def explain(self, error: psycopg.Error) -> StoreError:
        code, trouble = _TROUBLES.get(error.sqlstate or "", ("store_error", "can't be used"))
        if is_lost(error):
            code, trouble = "store_unreachable", "can't be reached"
        return StoreError(f"The store {self.shown} {trouble} ({one_line(str(error), 300)}).", code)


def _parse(text: str) -> dict[str, str]:
    if text.startswith(("postgresql://", "postgres://")):
        authority, _, path = text.partition("://")[2].partition("/")
        # libpq would take part of such a password for the host, and then print it.
        if authority.count("@") > 1 or "@" in path.partition("?")[0]:
            raise ValueError
    given = {name: str(value) for name, value in conninfo_to_dict(text).items()}
    if not re.fullmatch(r"[\d,]*", given.get("port", "")):
        raise ValueError
    for name in _FILES:  # A child may work in another folder.
        if given.get(name) and os.path.exists(given[name]):
            given[name] = os.path.abspath(given[name])
    return given


def _url(parameters: Mapping[str, str]) -> str:
    """The URL that libpq reads as these parameters."""
    query = dict(parameters)
    user = quote(query.pop("user"), safe="") + "@" if query.get("user") else ""
    database = quote(query.pop("dbname", ""), safe="")
    server = ""
    # A socket's folder, an IPv6 address or several hosts stay in the query.
    if re.fullmatch(r"[\w.-]+", query.get("host", "")) and "," not in query.get("port", ""):
        server = query.pop("host") + (f":{query.pop('port')}" if query.get("port") else "")
    options = urlencode(query, safe="/:,", quote_via=quote)
    return f"postgresql://{user}{server}/{database}?{options}".removesuffix("?")


def is_lost(error: psycopg.Error) -> bool:
    state = error.sqlstate
    return state.startswith(_LOST) if state else isinstance(error, psycopg.OperationalError)
