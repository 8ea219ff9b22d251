"""Reading what was said: whether the agent hands the turn over, and whether the person lets it.

Talking over a person costs more than a missed continuation, so a doubtful case counts as a
question. Question marks are read in any language, and waits in English and a few others.
"""

import re

_READ_CHARACTERS = 20_000
_SENTENCES_AFTER_A_QUESTION = 4  # Its options aside, a question may be followed by some advice.
_SENTENCES_AFTER_A_WAIT = 2

# Code, addresses, tables and quotations hold question marks that ask nothing.
_NOT_SPOKEN = r"""(?msx)
    ^[ \t]*```.*?(?:^[ \t]*```|\Z) | `[^`\n]*` | \b\w{2,9}://\S*[^\s?.,)] | ^[ \t]*[|>][^\n]*
    | "[^"\n]{0,200}" | “[^”\n]{0,200}”"""
_LIST_ITEM = r"\s*(?:[-+•]|\*\s|\**(?:\d{1,3}|[A-Za-z])[.)]|\**Option\b)|\s{2,}"
_SENTENCE_END = r"(?<=[.!?؟])[)\]]*\s+|(?<=[。！？])"
_QUESTION = r"(?:[?？؟]|[すう]か。)[!！)）\]\s]*(?:\W{1,3})?$"
_RHETORICAL = r"(?:so,? |and |but )?(?:why|what|how|where|the)\b(?!.*\b(?:i|we|you|your|should)\b)"
_DIRECT_QUESTION = r"\b(?:(?:would|could|can) you|you (?:want|prefer)|(?:shall|should) i|me to)\b"
_COURTESY = (
    r"\b(?:if|should) (?:you (?:have|need|want|run into)|you'd like|there(?:'s| is| are)) "
    r"(?:any\w*|more|further|other|questions|help)\b"
)
_WAITS_FOR_THE_PERSON = r"""(?x)
    \b(?:let\ me\ know|tell\ me|ping\ me|say\ the\ word|your\ call|up\ to\ you|over\ to\ you)\b
  | \b(?:want|like|need)\ me\ to\b | \b(?:shall|should)\ i\b | \bwould\ you\ (?:like|prefer|rather)
  | \bplease\ (?!note)\w | (?:^|[,—–-]\ )go\ ahead\ and\b | \bwhen(?:ever)?\ you(?:'re|'ve|'d)
  | \bwhen(?:ever)?\ you\ (?:are|have|want|say|give|get|confirm|approve|decide)\b
  | \b(?:once|until|after|as\ soon\ as)\ you\b
  | \bif\ you(?:'d|\ would)?\ (?:like|want|prefer|agree|approve|confirm)(?:[,.)]|$)
  | \b(?:needs?|requires?|on|for|pending|about)\ your\ (?:\w+\ )?(?:input|answer|approval|call|
      choice|confirmation|decision|feedback|go|help|ok|permission|preference|reply|response|review|
      sign-off)\b
  | \bi(?:'ll|\ will)?\ (?:still\ )?need\ (?:you|your|to\ know|a\ decision|[^.]{1,60}\ from\ you)\b
  | \bready\ for\ (?:feedback|approval|you\ to|manual)\b | \bcheck\ with\ you\b
  | \b(?:paste\ back|send\ me|give\ it\ a\ try)\b
  | ^(?:just\ )?(?:reply|confirm|choose|pick|paste|try\ (?:it|again))\b
  | 请(?:确认|告诉|选择|提供|回复) | 等待?[你您] | (?:教えて|確認して|ご確認|お知らせ)ください
  | \b(?:avísame|dime|dites-moi|dis-moi|sag\ mir|gib\ mir\ bescheid|me\ avise|дайте\ знать)\b
"""
_WAITS = r"""(?x)
    (?:^|[,:;—–-]\ |\b(?:i'm|i\ am|we're|we\ are|and|so)\ )(?:now\ |still\ |just\ )?
      (?:waiting|awaiting|pausing|standing\ by|holding\ off)\b
  | \b(?:i'll|i\ will|let\ me|let's|i\ need\ to|i\ have\ to)\ (?:now\ |just\ )?
      (?:wait|pause|hold\ off|stand\ by|be\ notified|let\ you\ know|report\ back|check\ back)\b
  | \b(?:i'll|i\ will|will)\ (?:go\ on|continue|resume|proceed|carry\ on|pick)\b.{0,60}
      \b(?:once|when|as\ soon\ as)\b
  | \b(?:once|when|as\ soon\ as)\b.{0,60}
      \b(?:finishe|complete|end|return|report|arrive)s\b.{0,9}\ i\b
"""
_STILL_RUNS = r"\b(?:(?:is|are|still|now) running|in the background|under ?way|kicked off)\b"
_SERVER = r"\b(?:server|localhost|port|watch\w*)\b"

_TO_THE_END = r"""(?x)
    \b(?:go|carry|continue|press|keep\ going|work)\ (?:on\ )?(?:through\ |all\ the\ way\ )?
      (?:to|until|till)\ the\ end\b(?!\ of\ (?!the\ (?:list|plan|tasks)))
  | \b(?:keep\ (?:going|working)|carry\ on|continue|go\ on)\ (?:until|till)
      \ (?:\w+\W+){0,5}?(?:done|finished|completed?|pass(?:es)?)\b
  | \b(?:don't|do\ not|never)\ stop\ *(?:until|till|to\ ask|for\ questions|between|[.!,;]|$)
  | \b(?:don't|do\ not|no\ need\ to)\ (?:ask|wait\ for|check\ with)
      \ (?:me\b(?!\ (?:why|how)\b)|(?:any\ )?questions|
      (?:for\ |my\ )?(?:confirmation|approval|permission))
  | \bwithout\ (?:stopping\ *(?:to|for|[.!,;]|$)|checking\ in\b)
  | ^[/$]punchlist:finish\b  # The plugin's command, which hosts show a hook unexpanded.
"""
_NEGATION = r"\b(?:don't|do not|never|not|no)\b[^,;]*$"


def asks_or_waits(said: str, *, background: bool = False) -> bool:
    """Whether the agent's last message asks the person something, or says that it is waiting.

    `background` says that commands of its own still run, whose end will wake it.
    """
    sentences = _sentences(said)
    for later, sentence in sentences:
        if re.search(_QUESTION, sentence) and _asks(sentence, later):
            return True
        if later <= _SENTENCES_AFTER_A_WAIT and _waits(sentence, background):
            return True
    return False


def says_to_the_end(prompt: str) -> bool:
    """Whether the person tells the agent not to stop for them."""
    return any(
        (found := re.search(_TO_THE_END, sentence))
        and not re.search(_NEGATION, sentence[: found.start()])
        for _, sentence in _sentences(prompt)
    )


def _asks(question: str, later: int) -> bool:
    if later > _SENTENCES_AFTER_A_QUESTION:
        return bool(re.search(_DIRECT_QUESTION, question))
    return not (later and re.match(_RHETORICAL, question))


def _waits(sentence: str, background: bool) -> bool:
    if re.search(_WAITS_FOR_THE_PERSON, sentence) and not re.search(_COURTESY, sentence):
        return True
    if background and re.search(_STILL_RUNS, sentence) and not re.search(_SERVER, sentence):
        return True
    return bool(re.search(_WAITS, sentence))


def _sentences(text: str) -> list[tuple[int, str]]:
    """Each sentence in lower case, with how many follow it. Those of list items aren't counted."""
    spoken = re.sub(_NOT_SPOKEN, "…", text[-_READ_CHARACTERS:].replace("’", "'"))
    found, later = [], 0
    for line in reversed(spoken.splitlines()):
        is_item = bool(re.match(_LIST_ITEM, line))
        for part in reversed(re.split(_SENTENCE_END, re.sub(r"[*_#]", "", line).lower())):
            if any(map(str.isalpha, part)) or "?" in part:
                found.append((later, part.strip()))
                later += not is_item
    return found
