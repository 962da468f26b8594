"""Keeps addresses that came from fetched content away from the user's own network."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from registry_pipeline.clients.errors import RefusedError, ServiceError

Resolver = Callable[[str], Sequence[str]]

_CARRIES_IPV4 = (ip_network("64:ff9b::/96"), ip_network("::/96"), ip_network("::ffff:0:0/96"))


def resolve(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM, flags=socket.AI_ADDRCONFIG)
    except (OSError, UnicodeError) as error:
        raise ServiceError(f"The name {host} does not resolve.") from error
    return [str(address[0]) for *_, address in found]


def public_address(
    url: httpx.URL, allowed_hosts: Sequence[str] = (), resolver: Resolver = resolve
) -> str | None:
    """The public IP address to connect to, or None for a host that the user allows.

    Connecting to the address that was checked leaves a name no second chance to resolve.
    """
    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        raise RefusedError("Only plain http and https addresses are followed.")
    port = url.port or {"http": 80, "https": 443}[url.scheme]
    if {url.host, f"{url.host}:{port}"} & {host.lower() for host in allowed_hosts}:
        return None
    try:
        addresses = [ip_address(url.host)]
    except ValueError:
        addresses = [ip_address(found) for found in resolver(url.raw_host.decode())]
    if not addresses or not all(map(_is_public, addresses)):
        raise RefusedError(
            f"{url.host} is not a public address.", "Add it to REGISTRY_ALLOWED_HOSTS to allow it."
        )
    return str(min(addresses, key=lambda address: address.version))


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        if any(address in network for network in _CARRIES_IPV4):
            return _is_public(IPv4Address(int(address) & 0xFFFFFFFF))
        if address.sixtofour or address.is_site_local:
            return False
    return address.is_global and not address.is_multicast
