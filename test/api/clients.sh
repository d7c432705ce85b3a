#!/bin/bash
# What needs Python: checks that the Python client is up to date, drives a live server with it, and runs Schemathesis.
set -euo pipefail
cd "$(dirname "$0")/../.."
. clients/python-tools.sh
root="$PWD"
work="$(mktemp -d)"
server=""
trap '[ -z "$server" ] || { kill "$server"; wait "$server" || true; }; rm -rf "$work"' EXIT
export PYTHONDONTWRITEBYTECODE=1

clients/write-python.sh "$work/python" > /dev/null
diff -r -x __pycache__ clients/python "$work/python" > /dev/null || { echo "The Python client is out of date: npm run clients" >&2; exit 1; }

formwright() { node bin/formwright.js "$@" --home "$work/home"; }
export FORMWRIGHT_OPERATOR_TOKEN="$(python3 -c 'import secrets; print(secrets.token_hex(16))')"
export FORMWRIGHT_OCR_ENGINE=tesseract FORMWRIGHT_LOG_LEVEL="${FORMWRIGHT_LOG_LEVEL:-error}"
unset FORMWRIGHT_MODEL FORMWRIGHT_EGRESS_ALLOW FORMWRIGHT_PUBLIC_URL DATABASE_URL REDIS_URL
node bin/formwright.js serve --port 0 --home "$work/home" > "$work/output" &
server=$!
until grep -q 'serving on' "$work/output"; do kill -0 "$server"; sleep 0.2; done
export URL="$(grep -om1 'http://[0-9.:]*[0-9]' "$work/output")"
export KEY="$(formwright keys create --tenant acme --user clerk --scopes intake,review,deliver,admin)"
export REVIEWER_KEY="$(formwright keys create --tenant acme --user reviewer --scopes review)"

export PYTHONPATH="$root/clients/python:$root/test/api/python"
python3 test/api/python/drive.py

fuzz() {
  (cd "$work" && SCHEMATHESIS_HOOKS=hooks schemathesis run "$URL/openapi.json" --seed "${SEED:-1}" --max-examples "${EXAMPLES:-15}" \
    --phases coverage,fuzzing --suppress-health-check all --request-timeout 60 --continue-on-failure \
    --checks not_a_server_error,content_type_conformance "$@")
}
# What can take the tester's own key or data away comes last.
last='^(revokeKey|deleteDocument|handOver|reassignDraft|putUser)$'
fuzz -H "Authorization: Bearer $KEY" --exclude-tag operator --exclude-operation-id-regex "$last"
fuzz -H "Authorization: Bearer $KEY" --include-operation-id-regex "$last"
fuzz -H "Authorization: Bearer $FORMWRIGHT_OPERATOR_TOKEN" --include-tag operator
