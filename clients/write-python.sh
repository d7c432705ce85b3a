#!/bin/sh
# Usage: clients/write-python.sh [FOLDER]
# Generates the Python client from the OpenAPI document.
set -eu
cd "$(dirname "$0")/.."
. clients/python-tools.sh
folder="${1:-clients/python}"
rm -rf "$folder"
RUFF_NO_CACHE=true openapi-python-client generate --path libs/client/src/generated/openapi.json \
  --config clients/python.yaml --meta pdm --output-path "$folder" --fail-on-warning
