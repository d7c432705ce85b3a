from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.policy import Policy
from ...models.policy_definition_input import PolicyDefinitionInput
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    form: str,
    *,
    body: PolicyDefinitionInput,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/policies/{form}".format(
            form=quote(str(form), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Policy | Problem:
    if response.status_code == 200:
        response_200 = Policy.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Policy | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    form: str,
    *,
    client: AuthenticatedClient,
    body: PolicyDefinitionInput,
) -> Response[Policy | Problem]:
    """Have a form's drafts sent with no person, where they meet conditions

     It applies to runs that end from now on.

    Scope: admin.

    Args:
        form (str):
        body (PolicyDefinitionInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Policy | Problem]
    """

    kwargs = _get_kwargs(
        form=form,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    form: str,
    *,
    client: AuthenticatedClient,
    body: PolicyDefinitionInput,
) -> Policy | Problem | None:
    """Have a form's drafts sent with no person, where they meet conditions

     It applies to runs that end from now on.

    Scope: admin.

    Args:
        form (str):
        body (PolicyDefinitionInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Policy | Problem
    """

    return sync_detailed(
        form=form,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    form: str,
    *,
    client: AuthenticatedClient,
    body: PolicyDefinitionInput,
) -> Response[Policy | Problem]:
    """Have a form's drafts sent with no person, where they meet conditions

     It applies to runs that end from now on.

    Scope: admin.

    Args:
        form (str):
        body (PolicyDefinitionInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Policy | Problem]
    """

    kwargs = _get_kwargs(
        form=form,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    form: str,
    *,
    client: AuthenticatedClient,
    body: PolicyDefinitionInput,
) -> Policy | Problem | None:
    """Have a form's drafts sent with no person, where they meet conditions

     It applies to runs that end from now on.

    Scope: admin.

    Args:
        form (str):
        body (PolicyDefinitionInput):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Policy | Problem
    """

    return (
        await asyncio_detailed(
            form=form,
            client=client,
            body=body,
        )
    ).parsed
