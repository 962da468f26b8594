"""The rule is a pure function, so nothing here resolves a name or opens a connection."""

import httpx
import pytest

from registry_pipeline.clients.addresses import public_address
from registry_pipeline.clients.errors import RefusedError

PUBLIC = "93.184.216.34"
NAMES = {
    "docs.test": [PUBLIC],
    "inside.test": ["10.1.2.3"],
    "both.test": [PUBLIC, "192.168.0.9"],
    "2130706433": ["127.0.0.1"],
    "nothing.test": [],
}


def check(url, *allowed):
    return public_address(httpx.URL(url), allowed, NAMES.__getitem__)


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1", "10.0.0.1", "172.16.0.1", "169.254.0.1", "100.64.0.1", "0.0.0.0"),
        *("224.0.0.1", "[::1]", "[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"),
        *("[2002:a00:1::]", "inside.test", "both.test", "2130706433", "nothing.test"),
    ],
)
def test_a_private_address_is_refused(host):
    with pytest.raises(RefusedError, match="REGISTRY_ALLOWED_HOSTS"):
        check(f"http://{host}/a.pdf")


@pytest.mark.parametrize("url", ["file:///a.pdf", "ftp://docs.test/a", "http://me:pw@docs.test/"])
def test_only_plain_http_is_followed_even_to_an_allowed_host(url):
    with pytest.raises(RefusedError, match="plain http"):
        check(url, "docs.test")


def test_a_public_name_gives_the_address_to_connect_to():
    assert check("https://docs.test/a.pdf") == PUBLIC


def test_the_user_may_allow_a_host_or_one_of_its_ports():
    assert check("http://inside.test:81/", "Inside.test") is None
    assert check("https://inside.test/", "inside.test:443") is None
    with pytest.raises(RefusedError):
        check("http://inside.test:81/", "inside.test:443")
