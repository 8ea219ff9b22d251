"""The board's files. They are served as they are written: there is no build step."""

from importlib.resources import files

from starlette.responses import Response
from starlette.routing import Route

# Not `mimetypes`, which on Windows may call a script plain text.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def board_routes() -> list[Route]:
    routes = []
    for file in files("punchlist.server").joinpath("board").iterdir():
        if media_type := _TYPES.get(file.name.rpartition(".")[2]):
            path = "/" if file.name == "index.html" else f"/board/{file.name}"
            answer = Response(file.read_bytes(), media_type=media_type)
            routes.append(Route(path, answer, methods=["GET"]))
    return routes
