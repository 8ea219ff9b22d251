"""The token that every request must carry."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from typing import NamedTuple

from punchlist.core.errors import InvalidInput
from punchlist.lists.places import user_data_folder
from punchlist.lists.settings import read_text

VARIABLE = "PUNCHLIST_TOKEN"
_SHAPE = re.compile(r"[A-Za-z0-9._~+/=-]{16,1000}")


class Token(NamedTuple):
    text: str
    file: str | None  # None if it came from the environment.


def take_token() -> Token:
    """The environment's token, else the user's own, which is made on first use."""
    # Taken out of the environment, so that no check or agent that we start inherits it.
    if given := os.environ.pop(VARIABLE, ""):
        return Token(_checked(given, VARIABLE), None)
    file = os.path.join(user_data_folder(), "token")
    if not os.path.exists(file):
        _create(file)
    return Token(_checked(read_text(file), file), file)


def _create(file: str) -> None:
    """Linked into place whole, so that servers which start together agree on one token."""
    folder = os.path.dirname(file)
    try:
        os.makedirs(folder, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=folder) as private:
            print(secrets.token_urlsafe(32), file=private, flush=True)
            with suppress(FileExistsError):
                os.link(private.name, file)
    except OSError as error:
        raise InvalidInput(
            f"{file} can't be created: {error.strerror}. Set {VARIABLE} instead."
        ) from None


def _checked(text: str, source: str) -> str:
    if not _SHAPE.fullmatch(token := text.strip()):
        raise InvalidInput(
            f"The token in {source} must be 16 or more letters, digits and any of . _ ~ + / = -"
        )
    return token
