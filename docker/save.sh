#!/usr/bin/env bash
# Saves an image for upload, as dist/mitopipe-cpu.tar.gz or dist/mitopipe-cuda.tar.gz.
set -euo pipefail
[[ $# == 1 && $1 =~ ^(cpu|cuda)$ ]] || { echo "Usage: $0 cpu|cuda" >&2; exit 2; }
cd "$(dirname "$0")/.."

mkdir -p dist
archive=$PWD/dist/mitopipe-$1.tar.gz
trap 'rm -f "$archive.part"' EXIT
docker save "mitopipe:$1" | gzip > "$archive.part"
mv "$archive.part" "$archive"
echo "$archive"
