from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.browser_target_input import BrowserTargetInput
from ...models.http_target_input import HttpTargetInput
from ...models.problem import Problem
from ...models.target import Target
from ...types import Response


def _get_kwargs(
    key: str,
    *,
    body: BrowserTargetInput | HttpTargetInput,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/targets/{key}".format(
            key=quote(str(key), safe=""),
        ),
    }

    if isinstance(body, HttpTargetInput):
        _kwargs["json"] = body.to_dict()
    else:
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | Target:
    if response.status_code == 200:
        response_200 = Target.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Problem | Target]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    key: str,
    *,
    client: AuthenticatedClient,
    body: BrowserTargetInput | HttpTargetInput,
) -> Response[Problem | Target]:
    """Create or replace a target

     Scope: admin.

    Args:
        key (str):
        body (BrowserTargetInput | HttpTargetInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Target]
    """

    kwargs = _get_kwargs(
        key=key,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    key: str,
    *,
    client: AuthenticatedClient,
    body: BrowserTargetInput | HttpTargetInput,
) -> Problem | Target | None:
    """Create or replace a target

     Scope: admin.

    Args:
        key (str):
        body (BrowserTargetInput | HttpTargetInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Target
    """

    return sync_detailed(
        key=key,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    key: str,
    *,
    client: AuthenticatedClient,
    body: BrowserTargetInput | HttpTargetInput,
) -> Response[Problem | Target]:
    """Create or replace a target

     Scope: admin.

    Args:
        key (str):
        body (BrowserTargetInput | HttpTargetInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Target]
    """

    kwargs = _get_kwargs(
        key=key,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    key: str,
    *,
    client: AuthenticatedClient,
    body: BrowserTargetInput | HttpTargetInput,
) -> Problem | Target | None:
    """Create or replace a target

     Scope: admin.

    Args:
        key (str):
        body (BrowserTargetInput | HttpTargetInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Target
    """

    return (
        await asyncio_detailed(
            key=key,
            client=client,
            body=body,
        )
    ).parsed
