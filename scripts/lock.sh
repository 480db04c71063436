#!/usr/bin/env bash
# Rewrites the Python locks after a change to pyproject.toml. Arguments go to uv, such as --upgrade.
set -eu
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$ROOT/scripts/setup.sh"
cd "$ROOT"

ensure_uv
compile() { "$UV" pip compile pyproject.toml --quiet --universal --no-header --no-annotate --python-version 3.11 "$@"; }
compile --group dev --all-extras -o requirements/dev.txt "$@"
compile --constraints requirements/dev.txt -o requirements/run.txt "$@"
