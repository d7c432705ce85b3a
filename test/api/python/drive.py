"""Takes a document from upload to approval with the generated client."""

import importlib
import json
import os
import pkgutil
from io import BytesIO
from pathlib import Path

import formwright_client
from formwright_client import AuthenticatedClient
from formwright_client.api.documents import upload_document
from formwright_client.api.drafts import approve_draft, edit_draft, export_drafts, get_draft, list_drafts, submit_draft
from formwright_client.api.forms import put_form
from formwright_client.api.runs import create_run, get_run, stream_run_events
from formwright_client.models import DraftChangesInput, NewRunInput, Problem, SubmissionInput, UploadInput
from formwright_client.types import File

for module in pkgutil.walk_packages(formwright_client.__path__, "formwright_client."):
    importlib.import_module(module.name)

clerk, reviewer = (AuthenticatedClient(os.environ["URL"], token=os.environ[key]) for key in ("KEY", "REVIEWER_KEY"))

definition = b"key: note\ntitle: Note\nfields: [{key: total, label: Total, type: money}]\n"
assert put_form.sync("note", client=clerk, body=File(BytesIO(definition))).version == 1

sample = Path("samples/invoice.pdf")
truth = json.loads(sample.with_suffix(".truth.json").read_text())["drafts"][0]["fields"]
document = upload_document.sync(client=clerk, body=UploadInput(File(BytesIO(sample.read_bytes()), sample.name)))
run = create_run.sync(client=clerk, body=NewRunInput(form="invoice", document_id=document.id, reference="py-1"))
assert b"event: coverage" in stream_run_events.sync(run.id, client=clerk).payload.read()
run = get_run.sync(run.id, client=clerk)
assert (run.status, run.file) == ("succeeded", sample.name)
assert run.drafts[0].fields["total"].value == truth["total"]

draft_id = list_drafts.sync(client=clerk, reference="py-1").items[0].id
etag = get_draft.sync_detailed(draft_id, client=clerk).headers["etag"]
changes = DraftChangesInput.from_dict({"fields": {"po_number": "PO-1"}})
assert edit_draft.sync(draft_id, client=clerk, body=changes, if_match=etag).fields["po_number"].extractor == "human"
stale = edit_draft.sync(draft_id, client=clerk, body=changes, if_match=etag)
assert isinstance(stale, Problem) and stale.status == 412

submit_draft.sync(draft_id, client=clerk, body=SubmissionInput(reviewer="reviewer"))
assert approve_draft.sync(draft_id, client=reviewer).status == "approved"
assert b'"PO-1"' in export_drafts.sync(client=clerk, format_="csv").payload.read()
print("The Python client took a document from upload to approval.")
