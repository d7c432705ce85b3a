from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.list_runs_pool import ListRunsPool
from ...models.problem import Problem
from ...models.run_page import RunPage
from ...models.run_status_input import RunStatusInput
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    q: str | Unset = UNSET,
    status: RunStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    pool: ListRunsPool | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    document_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["limit"] = limit

    params["cursor"] = cursor

    params["since"] = since

    params["until"] = until

    params["q"] = q

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params["form"] = form

    params["owner"] = owner

    json_pool: str | Unset = UNSET
    if not isinstance(pool, Unset):
        json_pool = pool

    params["pool"] = json_pool

    params["batch_id"] = batch_id

    params["document_id"] = document_id

    params["reference"] = reference

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/runs",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | RunPage:
    if response.status_code == 200:
        response_200 = RunPage.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Problem | RunPage]:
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
    q: str | Unset = UNSET,
    status: RunStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    pool: ListRunsPool | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    document_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[Problem | RunPage]:
    """List runs, newest first

     Scope: intake.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        q (str | Unset):
        status (RunStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        pool (ListRunsPool | Unset):
        batch_id (str | Unset):
        document_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RunPage]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
        since=since,
        until=until,
        q=q,
        status=status,
        form=form,
        owner=owner,
        pool=pool,
        batch_id=batch_id,
        document_id=document_id,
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
    q: str | Unset = UNSET,
    status: RunStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    pool: ListRunsPool | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    document_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Problem | RunPage | None:
    """List runs, newest first

     Scope: intake.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        q (str | Unset):
        status (RunStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        pool (ListRunsPool | Unset):
        batch_id (str | Unset):
        document_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RunPage
    """

    return sync_detailed(
        client=client,
        limit=limit,
        cursor=cursor,
        since=since,
        until=until,
        q=q,
        status=status,
        form=form,
        owner=owner,
        pool=pool,
        batch_id=batch_id,
        document_id=document_id,
        reference=reference,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    q: str | Unset = UNSET,
    status: RunStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    pool: ListRunsPool | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    document_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[Problem | RunPage]:
    """List runs, newest first

     Scope: intake.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        q (str | Unset):
        status (RunStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        pool (ListRunsPool | Unset):
        batch_id (str | Unset):
        document_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RunPage]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
        since=since,
        until=until,
        q=q,
        status=status,
        form=form,
        owner=owner,
        pool=pool,
        batch_id=batch_id,
        document_id=document_id,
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
    q: str | Unset = UNSET,
    status: RunStatusInput | Unset = UNSET,
    form: str | Unset = UNSET,
    owner: str | Unset = UNSET,
    pool: ListRunsPool | Unset = UNSET,
    batch_id: str | Unset = UNSET,
    document_id: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Problem | RunPage | None:
    """List runs, newest first

     Scope: intake.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        since (str | Unset):
        until (str | Unset):
        q (str | Unset):
        status (RunStatusInput | Unset):
        form (str | Unset):
        owner (str | Unset):
        pool (ListRunsPool | Unset):
        batch_id (str | Unset):
        document_id (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RunPage
    """

    return (
        await asyncio_detailed(
            client=client,
            limit=limit,
            cursor=cursor,
            since=since,
            until=until,
            q=q,
            status=status,
            form=form,
            owner=owner,
            pool=pool,
            batch_id=batch_id,
            document_id=document_id,
            reference=reference,
        )
    ).parsed
