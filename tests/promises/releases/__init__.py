"""What each release stored, in a folder named for its version, and the means to write and open one.

| file | holds |
| --- | --- |
| `sqlite.sql`, `postgres.sql` | the store that `story.py` leaves, on each database |
| `sqlite.jsonl`, `postgres.jsonl` | what the release read back from it, and answered to retries |
| `global.sql`, `global.jsonl` | the same for the user's own store |
| `files/` | all else that it left in the project and in HOME, with `dot-` for a leading dot |

`{{root}}` stands for the folder that holds `project` and `home`, and `{{bin}}` for the program's.
"""

import json
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/sqlite.sql"))


def _places(root):
    return {"{{root}}": str(root), "{{bin}}": str(Path(sys.executable).parent)}


def keep(file, text, root):
    for placeholder, path in _places(root).items():
        text = text.replace(path, placeholder)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


def kept(file, root):
    text = file.read_text("utf-8")
    for placeholder, path in _places(root).items():
        text = text.replace(placeholder, path)
    return text


def keep_records(file, records, root):
    keep(file, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), root)


def kept_records(file, root):
    return [json.loads(line) for line in kept(file, root).split("\n") if line]


def keep_files(release, root, paths):
    for path in paths:
        name = str(path.relative_to(root)).replace("/.", "/dot-")
        if _is_binary(path):
            _copy(path, release / "files" / name)
        else:
            keep(release / "files" / name, path.read_text("utf-8"), root)


def restore_files(release, root):
    for file in filter(Path.is_file, (release / "files").rglob("*")):
        path = root / str(file.relative_to(release / "files")).replace("/dot-", "/.")
        _copy(file, path)
        if not _is_binary(file):
            path.write_text(kept(file, root), "utf-8")


def _is_binary(path):
    return "objects" in path.parts  # The snapshots, as git stores them.


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(source.read_bytes())
