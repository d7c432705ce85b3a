from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.delivery_page import DeliveryPage
from ...models.list_deliveries_needs_person import ListDeliveriesNeedsPerson
from ...models.list_deliveries_state import ListDeliveriesState
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    state: ListDeliveriesState | Unset = UNSET,
    needs_person: ListDeliveriesNeedsPerson | Unset = UNSET,
    draft_id: str | Unset = UNSET,
    target: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["limit"] = limit

    params["cursor"] = cursor

    json_state: str | Unset = UNSET
    if not isinstance(state, Unset):
        json_state = state

    params["state"] = json_state

    json_needs_person: str | Unset = UNSET
    if not isinstance(needs_person, Unset):
        json_needs_person = needs_person

    params["needs_person"] = json_needs_person

    params["draft_id"] = draft_id

    params["target"] = target

    params["reference"] = reference

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/deliveries",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> DeliveryPage | Problem:
    if response.status_code == 200:
        response_200 = DeliveryPage.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[DeliveryPage | Problem]:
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
    state: ListDeliveriesState | Unset = UNSET,
    needs_person: ListDeliveriesNeedsPerson | Unset = UNSET,
    draft_id: str | Unset = UNSET,
    target: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[DeliveryPage | Problem]:
    """List deliveries

     Scope: deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        state (ListDeliveriesState | Unset):
        needs_person (ListDeliveriesNeedsPerson | Unset):
        draft_id (str | Unset):
        target (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DeliveryPage | Problem]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
        state=state,
        needs_person=needs_person,
        draft_id=draft_id,
        target=target,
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
    state: ListDeliveriesState | Unset = UNSET,
    needs_person: ListDeliveriesNeedsPerson | Unset = UNSET,
    draft_id: str | Unset = UNSET,
    target: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> DeliveryPage | Problem | None:
    """List deliveries

     Scope: deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        state (ListDeliveriesState | Unset):
        needs_person (ListDeliveriesNeedsPerson | Unset):
        draft_id (str | Unset):
        target (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DeliveryPage | Problem
    """

    return sync_detailed(
        client=client,
        limit=limit,
        cursor=cursor,
        state=state,
        needs_person=needs_person,
        draft_id=draft_id,
        target=target,
        reference=reference,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    state: ListDeliveriesState | Unset = UNSET,
    needs_person: ListDeliveriesNeedsPerson | Unset = UNSET,
    draft_id: str | Unset = UNSET,
    target: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> Response[DeliveryPage | Problem]:
    """List deliveries

     Scope: deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        state (ListDeliveriesState | Unset):
        needs_person (ListDeliveriesNeedsPerson | Unset):
        draft_id (str | Unset):
        target (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[DeliveryPage | Problem]
    """

    kwargs = _get_kwargs(
        limit=limit,
        cursor=cursor,
        state=state,
        needs_person=needs_person,
        draft_id=draft_id,
        target=target,
        reference=reference,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    limit: int | Unset = 50,
    cursor: str | Unset = UNSET,
    state: ListDeliveriesState | Unset = UNSET,
    needs_person: ListDeliveriesNeedsPerson | Unset = UNSET,
    draft_id: str | Unset = UNSET,
    target: str | Unset = UNSET,
    reference: str | Unset = UNSET,
) -> DeliveryPage | Problem | None:
    """List deliveries

     Scope: deliver.

    Args:
        limit (int | Unset):  Default: 50.
        cursor (str | Unset):
        state (ListDeliveriesState | Unset):
        needs_person (ListDeliveriesNeedsPerson | Unset):
        draft_id (str | Unset):
        target (str | Unset):
        reference (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        DeliveryPage | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            limit=limit,
            cursor=cursor,
            state=state,
            needs_person=needs_person,
            draft_id=draft_id,
            target=target,
            reference=reference,
        )
    ).parsed
