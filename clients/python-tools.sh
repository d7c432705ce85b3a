# Sourced from the repository's root: puts the Python tools on the PATH, in a virtual environment of their own.
tools="$PWD/.cache/python"
[ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check openapi-python-client==0.29.1 ruff==0.17.8 schemathesis==4.32.5
export PATH="$tools/bin:$PATH"
