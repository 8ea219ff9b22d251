"""What the dialects with only three statuses share."""

from collections.abc import Callable

from punchlist.core.draft import Draft
from punchlist.core.model import STATUSES, Status
from punchlist.core.text import fold
from punchlist.tools.repair_words import meaning

THREE_STATUSES: tuple[Status, ...] = ("pending", "in_progress", "completed")


def status_reader(draft: Draft) -> Callable[[str, str], Status | None]:
    """Reads an item's status, given its text and the model's word.

    A status from another interface is shown as it is, so it may be sent back unchanged.
    """
    standing = {(fold(task.content), task.status) for task in draft.rows.listing()}

    def read(content: str, word: str) -> Status | None:
        status = meaning(word, STATUSES)
        return status if status in THREE_STATUSES or (fold(content), status) in standing else None

    return read
