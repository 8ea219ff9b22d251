"""The server's project, which may become a git repository long after the server has started."""

from punchlist.core.errors import InvalidInput
from punchlist.lists.context import OpenStore
from punchlist.lists.places import find_project
from punchlist.lists.settings import Settings


def with_current_project(store: OpenStore) -> OpenStore:
    """The store, in the project that a command typed in the server's folder would find now.

    Otherwise the server would run checks, and look for snapshots, elsewhere than commands do.
    """
    try:
        old, new = store.project, find_project()
    except InvalidInput:  # The server's folder is gone, but its store may be elsewhere.
        return store
    is_old_projects_own = store.database.location.startswith(old.folder)
    if new == old or (is_old_projects_own and new.root != old.root):
        return store
    return store._replace(project=new, settings=Settings(new))
