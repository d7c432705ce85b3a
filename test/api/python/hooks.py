"""Makes Schemathesis reach past 404 and 428, and keeps its made-up addresses from being contacted."""

import itertools
import os
import re

import httpx
import schemathesis

URL = os.environ["URL"]
run = httpx.post(
    f"{URL}/v1/extract?form=invoice",
    content=b"Invoice number: INV-1\nTotal: 12.00\n",
    headers={"Authorization": f"Bearer {os.environ['KEY']}"},
    timeout=60,
).json()
REAL = {
    "/v1/runs/": ("id", run["id"]),
    "/v1/drafts/": ("id", run["drafts"][0]["id"]),
    "/v1/documents/": ("id", run["document_id"]),
    "/v1/forms/": ("key", "invoice"),
    "/v1/users/": ("name", "reviewer"),
}
turns = itertools.count()


def defused(value):
    """Whatever a URL parser could take for a web address becomes the server's own."""
    if isinstance(value, dict):
        return {key: defused(item) for key, item in value.items()}
    if isinstance(value, list):
        return [defused(item) for item in value]
    return f"{URL}/healthz" if isinstance(value, str) and re.search(r"https?:", re.sub(r"\s", "", value), re.I) else value


@schemathesis.hook
def before_call(context, case, kwargs):
    case.body = defused(case.body)
    # A third of the cases keep their made-up ids.
    if next(turns) % 3 == 0:
        return
    for prefix, (name, real) in REAL.items():
        if case.path.startswith(prefix) and name in (case.path_parameters or {}):
            case.path_parameters[name] = real
    if case.method.upper() == "PATCH" and case.headers is not None:
        case.headers["If-Match"] = "*"
    if isinstance(case.body, dict):
        real = {"document_id": run["document_id"], "documents": [run["document_id"]], "form": "invoice", "reviewer": "reviewer"}
        case.body.update({key: value for key, value in real.items() if key in case.body})
