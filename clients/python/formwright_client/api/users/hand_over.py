from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.handed_over import HandedOver
from ...models.handover_input import HandoverInput
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    name: str,
    *,
    body: HandoverInput,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/users/{name}/handover".format(
            name=quote(str(name), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> HandedOver | Problem:
    if response.status_code == 200:
        response_200 = HandedOver.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[HandedOver | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    name: str,
    *,
    client: AuthenticatedClient,
    body: HandoverInput,
    idempotency_key: str | Unset = UNSET,
) -> Response[HandedOver | Problem]:
    """Give all of a user's runs and drafts to another, or to the pool

     Drafts that wait for the user's review go back to their owners, to be submitted anew.

    Scope: admin.

    Args:
        name (str):
        idempotency_key (str | Unset):
        body (HandoverInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[HandedOver | Problem]
    """

    kwargs = _get_kwargs(
        name=name,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    name: str,
    *,
    client: AuthenticatedClient,
    body: HandoverInput,
    idempotency_key: str | Unset = UNSET,
) -> HandedOver | Problem | None:
    """Give all of a user's runs and drafts to another, or to the pool

     Drafts that wait for the user's review go back to their owners, to be submitted anew.

    Scope: admin.

    Args:
        name (str):
        idempotency_key (str | Unset):
        body (HandoverInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        HandedOver | Problem
    """

    return sync_detailed(
        name=name,
        client=client,
        body=body,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    name: str,
    *,
    client: AuthenticatedClient,
    body: HandoverInput,
    idempotency_key: str | Unset = UNSET,
) -> Response[HandedOver | Problem]:
    """Give all of a user's runs and drafts to another, or to the pool

     Drafts that wait for the user's review go back to their owners, to be submitted anew.

    Scope: admin.

    Args:
        name (str):
        idempotency_key (str | Unset):
        body (HandoverInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[HandedOver | Problem]
    """

    kwargs = _get_kwargs(
        name=name,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    name: str,
    *,
    client: AuthenticatedClient,
    body: HandoverInput,
    idempotency_key: str | Unset = UNSET,
) -> HandedOver | Problem | None:
    """Give all of a user's runs and drafts to another, or to the pool

     Drafts that wait for the user's review go back to their owners, to be submitted anew.

    Scope: admin.

    Args:
        name (str):
        idempotency_key (str | Unset):
        body (HandoverInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        HandedOver | Problem
    """

    return (
        await asyncio_detailed(
            name=name,
            client=client,
            body=body,
            idempotency_key=idempotency_key,
        )
    ).parsed
