#!/usr/bin/env bash
# Writes the images' requirements anew. Run it where the tests have just passed: packages keep the
# versions that they have in the active environment.
set -euo pipefail
cd "$(dirname "$0")/.."

tested=$(mktemp)
trap 'rm -f "$tested" "$tested.new"' EXIT
uv pip list --quiet --python python --format freeze --exclude mitopipe > "$tested"

pin() {
    uv pip compile "${@:2}" --quiet --constraints "$tested" --only-binary :all: \
        --python-version 3.11 --python-platform x86_64-manylinux_2_36 \
        --no-header --no-annotate > "$tested.new"
    { echo "# Written by docker/pin.sh."; cat "$tested.new"; } > "docker/requirements-$1.txt"
}

printf '%s\n' hatchling uv | pin build -
pin cpu pyproject.toml
pin cuda pyproject.toml --extra gpu
