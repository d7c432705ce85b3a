from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.draft_page import DraftPage
from ...models.draft_status_input import DraftStatusInput
from ...models.list_drafts_corrected import ListDraftsCorrected
from ...models.list_drafts_needs_look import ListDraftsNeedsLook
from ...models.list_drafts_order import ListDraftsOrder
from ...models.list_drafts_pool import ListDraftsPool
from ...models.list_drafts_saved import ListDraftsSaved
from ...models.list_drafts_sort import ListDraftsSort
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ListDraftsSort | Unset = UNSET,
    order: ListDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ListDraftsPool | Unset = UNSET,
    needs_look: ListDraftsNeedsLook | Unset = UNSET,
    saved: ListDraftsSaved | Unset = UNSET,
    corrected: ListDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["limit"] = limit

    params["cursor"] = cursor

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

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/drafts",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> DraftPage | Problem:
    if response.status_code == 200:
        response_200 = DraftPage.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[DraftPage | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ListDraftsSort | Unset = UNSET,
    order: ListDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ListDraftsPool | Unset = UNSET,
    needs_look: ListDraftsNeedsLook | Unset = UNSET,
    saved: ListDraftsSaved | Unset = UNSET,
    corrected: ListDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[DraftPage | Problem]:
    """List drafts, newest first unless sorted

     Scope: intake or review or deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        sort (ListDraftsSort | Unset):
        order (ListDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ListDraftsPool | Unset):
        needs_look (ListDraftsNeedsLook | Unset):
        saved (ListDraftsSaved | Unset):
        corrected (ListDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DraftPage | Problem]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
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
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ListDraftsSort | Unset = UNSET,
    order: ListDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ListDraftsPool | Unset = UNSET,
    needs_look: ListDraftsNeedsLook | Unset = UNSET,
    saved: ListDraftsSaved | Unset = UNSET,
    corrected: ListDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> DraftPage | Problem | None:
    """List drafts, newest first unless sorted

     Scope: intake or review or deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        sort (ListDraftsSort | Unset):
        order (ListDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ListDraftsPool | Unset):
        needs_look (ListDraftsNeedsLook | Unset):
        saved (ListDraftsSaved | Unset):
        corrected (ListDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DraftPage | Problem
    """

    return sync_detailed(
        client=client,
        limit=limit,
        cursor=cursor,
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
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ListDraftsSort | Unset = UNSET,
    order: ListDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ListDraftsPool | Unset = UNSET,
    needs_look: ListDraftsNeedsLook | Unset = UNSET,
    saved: ListDraftsSaved | Unset = UNSET,
    corrected: ListDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[DraftPage | Problem]:
    """List drafts, newest first unless sorted

     Scope: intake or review or deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        sort (ListDraftsSort | Unset):
        order (ListDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ListDraftsPool | Unset):
        needs_look (ListDraftsNeedsLook | Unset):
        saved (ListDraftsSaved | Unset):
        corrected (ListDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DraftPage | Problem]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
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
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    sort: ListDraftsSort | Unset = UNSET,
    order: ListDraftsOrder | Unset = "asc",
    q: str | Unset = UNSET,
    status: DraftStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    reviewer: str | Unset = UNSET,
    pool: ListDraftsPool | Unset = UNSET,
    needs_look: ListDraftsNeedsLook | Unset = UNSET,
    saved: ListDraftsSaved | Unset = UNSET,
    corrected: ListDraftsCorrected | Unset = UNSET,
    ids: str | Unset = UNSET,
    run_id: str | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> DraftPage | Problem | None:
    """List drafts, newest first unless sorted

     Scope: intake or review or deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        sort (ListDraftsSort | Unset):
        order (ListDraftsOrder | Unset):  Default: 'asc'.
        q (str | Unset):
        status (DraftStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        reviewer (str | Unset):
        pool (ListDraftsPool | Unset):
        needs_look (ListDraftsNeedsLook | Unset):
        saved (ListDraftsSaved | Unset):
        corrected (ListDraftsCorrected | Unset):
        ids (str | Unset):
        run_id (str | Unset):
        batch_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DraftPage | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            limit=limit,
            cursor=cursor,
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
        )
    ).parsed
