from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.overdue import Overdue
from ...models.problem import Problem
from ...types import UNSET, Response


def _get_kwargs(
    *,
    retention_days: float,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["retention_days"] = retention_days

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/settings/overdue",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Overdue | Problem:
    if response.status_code == 200:
        response_200 = Overdue.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Overdue | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    retention_days: float,
) -> Response[Overdue | Problem]:
    """How many documents a retention time would delete at once

     Scope: admin.

    Args:
        retention_days (float):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Overdue | Problem]
    """

    kwargs = _get_kwargs(
        retention_days=retention_days,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    retention_days: float,
) -> Overdue | Problem | None:
    """How many documents a retention time would delete at once

     Scope: admin.

    Args:
        retention_days (float):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Overdue | Problem
    """

    return sync_detailed(
        client=client,
        retention_days=retention_days,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    retention_days: float,
) -> Response[Overdue | Problem]:
    """How many documents a retention time would delete at once

     Scope: admin.

    Args:
        retention_days (float):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Overdue | Problem]
    """

    kwargs = _get_kwargs(
        retention_days=retention_days,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    retention_days: float,
) -> Overdue | Problem | None:
    """How many documents a retention time would delete at once

     Scope: admin.

    Args:
        retention_days (float):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Overdue | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            retention_days=retention_days,
        )
    ).parsed
