#!/usr/bin/env bash
# Installed outside the checkout, from a wheel and from a git URL, punchlist runs the example plan.
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
pip=("$repository/.venv/bin/pip" --quiet)

"${pip[@]}" wheel --no-deps --wheel-dir "$scratch" "$repository"
for source in "$scratch"/punchlist-*.whl "git+file://$repository"; do
    place=$(mktemp -d -p "$scratch")
    "$repository/.venv/bin/python" -m venv --without-pip "$place/venv"
    "${pip[@]}" --python "$place/venv/bin/python" install --no-compile "$source"
    mkdir "$place/project"
    cp "$repository/examples/plan.md" "$place/project"
    (cd "$place/project" && env -i HOME="$place" PATH="$place/venv/bin:/usr/bin:/bin" punchlist run plan.md)
    # What isn't Python must have been packaged too.
    git -C "$repository/src" ls-files | grep -v '\.py$' | while read -r file; do
        ls "$place"/venv/lib/python*/site-packages/"$file" > /dev/null
    done
done
