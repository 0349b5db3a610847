#!/usr/bin/env bash
# Builds the image mitopipe:cpu or mitopipe:cuda.
set -euo pipefail
[[ $# == 1 && $1 =~ ^(cpu|cuda)$ ]] || { echo "Usage: $0 cpu|cuda" >&2; exit 2; }
cd "$(dirname "$0")/.."

docker build --platform linux/amd64 --file docker/Dockerfile --build-arg "DEVICE=$1" \
    --tag "mitopipe:$1" .
