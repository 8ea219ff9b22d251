"""Telling trouble that would stop an agent on any task from a failure of one task."""

import re
import time
from typing import NamedTuple

from punchlist.core.text import one_line
from punchlist.runner.presets import HostError
from punchlist.runner.reset_times import reset_time


class Outage(NamedTuple):
    cause: str
    needs_person: bool = False  # Waiting won't end it.
    resets_at: float | None = None
    exited_well: bool = False  # So the agent may only have been quoting such words.


_LIMITED = "the agent reached a limit"
_OVERLOADED = "the agent's service is overloaded"
_OFFLINE = "the agent can't reach its service"
_LOGGED_OUT = "the agent is not logged in"
_UNPAID = "the agent's account is out of credit"
_STATUS = r"\b(?:status|http|error|code)\W{0,4}(?:code\W{0,3})?"
_WORDINGS = {
    _UNPAID: rf"credit balance is too low|insufficient[ _](?:quota|credit|balance)|{_STATUS}402\b",
    _LOGGED_OUT: (
        r"please (?:run )?/?(?:log|sign) ?in\b|not logged in|(?:invalid|incorrect|missing) api key"
        r"|api key not valid|failed to authenticate|authentication_error|401 unauthorized"
        r"|(?:login|oauth token|refresh token|access token) (?:has |is |was )?(?:expired|revoked)"
    ),
    _LIMITED: (
        r"(?:usage|rate|session|weekly|daily|monthly|hour)[ _-]?limit[ _](?:has been |was |is )?"
        r"(?:reached|exceeded|hit|error)|rate[ -]limited|ratelimiterror|too many requests"
        r"|(?:hit|reached|exceeded|exhausted) (?:your|the) (?:[\w-]+ ){0,2}(?:limit|quota|capacity)"
        r"|quota (?:exceeded|exhausted)|resource[ _]exhausted|out of (?:extra )?usage"
        rf"|{_STATUS}429\b"
    ),
    _OVERLOADED: rf"\boverloaded|is at capacity|experiencing high demand|{_STATUS}529\b",
    _OFFLINE: r"api error: connection error|unable to connect to (?:the )?api",
}
# From any other command, these words are as likely to be about the project's own code.
_HOST_WORDINGS = {
    _LOGGED_OUT: rf"{_STATUS}40[13]\b|environment variable.{{0,40}}_key|no api key|auth method",
    _OVERLOADED: rf"{_STATUS}5\d\d\b|service unavailable",
    _OFFLINE: (
        r"connection (?:error|refused|reset|failed|closed)|(?:unable to|cannot) connect"
        r"|error sending request|stream disconnected|request timed out|socket hang up|network error"
        r"|fetch failed|\be(?:connrefused|connreset|notfound|ai_again|netunreach|timedout)\b"
    ),
}
_BY_STATUS = {401: _LOGGED_OUT, 402: _UNPAID, 403: _LOGGED_OUT, 408: _OFFLINE, 429: _LIMITED}
_OPENING = re.compile(r"(?:\W|api|error|claude|ai|you|ve|have|your|\d+)*", re.IGNORECASE)
_LAST_LINES = 3
_NOTICE_CHARACTERS = 300


def outage_of_host(error: HostError) -> Outage | None:
    """From the error that a preset's reader found."""
    kind = _kind(error.message, _WORDINGS) or _kind(error.message, _HOST_WORDINGS)
    if error.status and kind != _UNPAID:  # One service answers 429 for an empty account.
        kind = _OVERLOADED if error.status >= 500 else _BY_STATUS.get(error.status, kind)
    if kind is None:
        return None
    outage = _outage(kind, error.message)
    return outage._replace(resets_at=error.resets_at or outage.resets_at)


def outage_in_last_lines(output: str) -> Outage | None:
    """For a command that failed. Earlier lines are passed over, since they tell of its work."""
    lines = [line for line in output.split("\n") if line.strip()][-_LAST_LINES:]
    for at, line in enumerate(lines):
        if kind := _kind(line, _WORDINGS):
            return _outage(kind, " ".join(lines[at:]))
    return None


def outage_as_answer(answer: str) -> Outage | None:
    """For a command that exited 0, as one does behind a pipe: it must have said nothing else."""
    if len(answer) > _NOTICE_CHARACTERS:
        return None
    opening = _OPENING.match(answer)
    for kind, wording in _WORDINGS.items():
        found = re.search(wording, answer, re.IGNORECASE)
        if found and opening and found.start() <= opening.end():
            return _outage(kind, answer)._replace(exited_well=True)
    return None


def _kind(text: str, wordings: dict[str, str]) -> str | None:
    matching = (kind for kind, wording in wordings.items() if re.search(wording, text, re.I))
    return next(matching, None)


def _outage(kind: str, message: str) -> Outage:
    cause = f"{kind} ({one_line(message).rstrip('.')})"
    return Outage(cause, kind in (_LOGGED_OUT, _UNPAID), reset_time(message, time.time()))
