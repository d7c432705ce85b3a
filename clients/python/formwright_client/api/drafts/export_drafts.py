from http import HTTPStatus
from io import BytesIO
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.draft_status_input import DraftStatusInput
from ...models.export_drafts_corrected import ExportDraftsCorrected
from ...models.export_drafts_format import ExportDraftsFormat
from ...models.export_drafts_needs_look import ExportDraftsNeedsLook
from ...models.export_drafts_order import ExportDraftsOrder
from ...models.export_drafts_pool import ExportDraftsPool
from ...models.export_drafts_saved import ExportDraftsSaved
from ...models.export_drafts_sort import ExportDraftsSort
from ...models.problem import Problem
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ExportDraftsSort | Unset = UNSET,
    order: ExportDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ExportDraftsPool | Unset = UNSET,
    needs_look: ExportDraftsNeedsLook | Unset = UNSET,
    saved: ExportDraftsSaved | Unset = UNSET,
    corrected: ExportDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
    format_: ExportDraftsFormat | Unset = "json",
    slot: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["since"] = since

    params["until"] = until

    json_sort: str | Unset = UNSET
    if not isinstance(sort, Unset):
        json_sort = sort

    params["sort"] = json_sort

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    params["q"] = q

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params["form"] = form

    params["owner"] = owner

    params["reviewer"] = reviewer

    json_pool: str | Unset = UNSET
    if not isinstance(pool, Unset):
        json_pool = pool

    params["pool"] = json_pool

    json_needs_look: str | Unset = UNSET
    if not isinstance(needs_look, Unset):
        json_needs_look = needs_look

    params["needs_look"] = json_needs_look

    json_saved: str | Unset = UNSET
    if not isinstance(saved, Unset):
        json_saved = saved

    params["saved"] = json_saved

    json_corrected: str | Unset = UNSET
    if not isinstance(corrected, Unset):
        json_corrected = corrected

    params["corrected"] = json_corrected

    params["ids"] = ids

    params["run_id"] = run_id

    params["batch_id"] = batch_id

    params["reference"] = reference

    json_format_: str | Unset = UNSET
    if not isinstance(format_, Unset):
        json_format_ = format_

    params["format"] = json_format_

    params["slot"] = slot

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/drafts/export",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> File | Problem:
    if response.status_code == 200:
        response_200 = File(payload=BytesIO(response.content))

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[File | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ExportDraftsSort | Unset = UNSET,
    order: ExportDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ExportDraftsPool | Unset = UNSET,
    needs_look: ExportDraftsNeedsLook | Unset = UNSET,
    saved: ExportDraftsSaved | Unset = UNSET,
    corrected: ExportDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
    format_: ExportDraftsFormat | Unset = "json",
    slot: str | Unset = UNSET,
) -> Response[File | Problem]:
    """Export the drafts that a list would show

     Scope: intake or review.

    Args:
        since (str | Unset):
        until (str | Unset):
        sort (ExportDraftsSort | Unset):
        order (ExportDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ExportDraftsPool | Unset):
        needs_look (ExportDraftsNeedsLook | Unset):
        saved (ExportDraftsSaved | Unset):
        corrected (ExportDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):
        format_ (ExportDraftsFormat | Unset):  Default: 'json'.
        slot (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[File | Problem]
    """

    kwargs = _get_kwargs(
        since=since,
        until=until,
        sort=sort,
        order=order,
        q=q,
        status=status,
        form=form,
        owner=owner,
        reviewer=reviewer,
        pool=pool,
        needs_look=needs_look,
        saved=saved,
        corrected=corrected,
        ids=ids,
        run_id=run_id,
        batch_id=batch_id,
        reference=reference,
        format_=format_,
        slot=slot,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ExportDraftsSort | Unset = UNSET,
    order: ExportDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ExportDraftsPool | Unset = UNSET,
    needs_look: ExportDraftsNeedsLook | Unset = UNSET,
    saved: ExportDraftsSaved | Unset = UNSET,
    corrected: ExportDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
    format_: ExportDraftsFormat | Unset = "json",
    slot: str | Unset = UNSET,
) -> File | Problem | None:
    """Export the drafts that a list would show

     Scope: intake or review.

    Args:
        since (str | Unset):
        until (str | Unset):
        sort (ExportDraftsSort | Unset):
        order (ExportDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ExportDraftsPool | Unset):
        needs_look (ExportDraftsNeedsLook | Unset):
        saved (ExportDraftsSaved | Unset):
        corrected (ExportDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):
        format_ (ExportDraftsFormat | Unset):  Default: 'json'.
        slot (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        File | Problem
    """

    return sync_detailed(
        client=client,
        since=since,
        until=until,
        sort=sort,
        order=order,
        q=q,
        status=status,
        form=form,
        owner=owner,
        reviewer=reviewer,
        pool=pool,
        needs_look=needs_look,
        saved=saved,
        corrected=corrected,
        ids=ids,
        run_id=run_id,
        batch_id=batch_id,
        reference=reference,
        format_=format_,
        slot=slot,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ExportDraftsSort | Unset = UNSET,
    order: ExportDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ExportDraftsPool | Unset = UNSET,
    needs_look: ExportDraftsNeedsLook | Unset = UNSET,
    saved: ExportDraftsSaved | Unset = UNSET,
    corrected: ExportDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
    format_: ExportDraftsFormat | Unset = "json",
    slot: str | Unset = UNSET,
) -> Response[File | Problem]:
    """Export the drafts that a list would show

     Scope: intake or review.

    Args:
        since (str | Unset):
        until (str | Unset):
        sort (ExportDraftsSort | Unset):
        order (ExportDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ExportDraftsPool | Unset):
        needs_look (ExportDraftsNeedsLook | Unset):
        saved (ExportDraftsSaved | Unset):
        corrected (ExportDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):
        format_ (ExportDraftsFormat | Unset):  Default: 'json'.
        slot (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[File | Problem]
    """

    kwargs = _get_kwargs(
        since=since,
        until=until,
        sort=sort,
        order=order,
        q=q,
        status=status,
        form=form,
        owner=owner,
        reviewer=reviewer,
        pool=pool,
        needs_look=needs_look,
        saved=saved,
        corrected=corrected,
        ids=ids,
        run_id=run_id,
        batch_id=batch_id,
        reference=reference,
        format_=format_,
        slot=slot,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ExportDraftsSort | Unset = UNSET,
    order: ExportDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ExportDraftsPool | Unset = UNSET,
    needs_look: ExportDraftsNeedsLook | Unset = UNSET,
    saved: ExportDraftsSaved | Unset = UNSET,
    corrected: ExportDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
    format_: ExportDraftsFormat | Unset = "json",
    slot: str | Unset = UNSET,
) -> File | Problem | None:
    """Export the drafts that a list would show

     Scope: intake or review.

    Args:
        since (str | Unset):
        until (str | Unset):
        sort (ExportDraftsSort | Unset):
        order (ExportDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ExportDraftsPool | Unset):
        needs_look (ExportDraftsNeedsLook | Unset):
        saved (ExportDraftsSaved | Unset):
        corrected (ExportDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):
        format_ (ExportDraftsFormat | Unset):  Default: 'json'.
        slot (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        File | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            since=since,
            until=until,
            sort=sort,
            order=order,
            q=q,
            status=status,
            form=form,
            owner=owner,
            reviewer=reviewer,
            pool=pool,
            needs_look=needs_look,
            saved=saved,
            corrected=corrected,
            ids=ids,
            run_id=run_id,
            batch_id=batch_id,
            reference=reference,
            format_=format_,
            slot=slot,
        )
    ).parsed
