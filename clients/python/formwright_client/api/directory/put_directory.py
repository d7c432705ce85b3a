from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.new_organisation_input import NewOrganisationInput
from ...models.problem import Problem
from ...models.stored_directory import StoredDirectory
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/directory",
    }

    if isinstance(body, list[NewOrganisationInput]):
        _kwargs["json"] = []
        for body_item_data in body:
            body_item = body_item_data.to_dict()
            _kwargs["json"].append(body_item)

        headers["Content-Type"] = "application/json"
    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "text/csv"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | StoredDirectory:
    if response.status_code == 200:
        response_200 = StoredDirectory.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | StoredDirectory]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
) -> Response[Problem | StoredDirectory]:
    """Replace the tenant's organisations

     CSV or JSON with a `name`, and optionally an `id` and `aliases`, for each. With an empty list, names
    are plain text again.

    Scope: admin.

    Args:
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoredDirectory]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
) -> Problem | StoredDirectory | None:
    """Replace the tenant's organisations

     CSV or JSON with a `name`, and optionally an `id` and `aliases`, for each. With an empty list, names
    are plain text again.

    Scope: admin.

    Args:
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoredDirectory
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
) -> Response[Problem | StoredDirectory]:
    """Replace the tenant's organisations

     CSV or JSON with a `name`, and optionally an `id` and `aliases`, for each. With an empty list, names
    are plain text again.

    Scope: admin.

    Args:
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoredDirectory]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: list[NewOrganisationInput] | File | Unset = UNSET,
) -> Problem | StoredDirectory | None:
    """Replace the tenant's organisations

     CSV or JSON with a `name`, and optionally an `id` and `aliases`, for each. With an empty list, names
    are plain text again.

    Scope: admin.

    Args:
        body (list[NewOrganisationInput]):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoredDirectory
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
