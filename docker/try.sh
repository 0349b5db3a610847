#!/usr/bin/env bash
# Runs one case under the platform's limits, and fails if the platform would flag the job.
set -euo pipefail
[[ $# =~ ^[34]$ && $1 =~ ^(cpu|cuda)$ ]] ||
    { echo "Usage: $0 cpu|cuda INPUT_DIR OUTPUT_DIR [MODEL_DIR]" >&2; exit 2; }

# Docker would create a folder that is missing, and take a relative path for a volume's name.
absolute() { CDPATH='' cd -- "$1" && pwd; }
input=$(absolute "$2")
mkdir -p -- "$3"
output=$(absolute "$3")
options=(--volume "$input:/input:ro" --volume "$output:/output")
if [[ $# == 4 ]]; then
    model=$(absolute "$4")
    options+=(--volume "$model:/opt/ml/model:ro")
fi
[[ $1 == cpu ]] || options+=(--gpus all)
# As the caller, who can then keep the folders private; but never as root.
[[ $(id -u) == 0 ]] || options+=(--user "$(id -u):$(id -g)")

errors=$(mktemp)
trap 'cat "$errors" >&2; rm -f "$errors"' EXIT
docker run --rm --pull never --platform linux/amd64 --network none --memory 16g --cap-drop ALL \
    --read-only --tmpfs /tmp "${options[@]}" "mitopipe:$1" 2> "$errors"
[[ ! -s $errors ]] || { echo "The platform would flag this output on stderr:" >&2; exit 1; }
