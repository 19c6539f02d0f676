"""Tests the limits on guests who come through a tunnel, and so have a key but no address."""

from contextlib import ExitStack

import pytest

from copas.net import limits
from copas.net.messages import NetError
from copas.net.server.rate_limiter import HOST_PEER, TUNNEL_PEER_PREFIX, RateLimiter


def count_admitted(limiter, stack, peers):
    count = 0
    for peer in peers:
        try:
            stack.enter_context(limiter.limit_direct(peer))
            count += 1
        except NetError:
            pass
    return count


def test_a_tunnelled_guest_cannot_claim_an_address_nor_a_proxy_a_key():
    limiter = RateLimiter(["10.0.0.1"])
    assert (
        limiter.identify_client(f"{TUNNEL_PEER_PREFIX}ab", ["10.0.0.5"])
        == f"{TUNNEL_PEER_PREFIX}ab"
    )
    assert limiter.identify_client("10.0.0.1", [HOST_PEER]) == "10.0.0.1"


def test_one_key_is_limited_and_costs_no_other_its_place():
    limiter = RateLimiter([])
    with ExitStack() as stack:
        assert (
            count_admitted(limiter, stack, [f"{TUNNEL_PEER_PREFIX}ab"] * 100)
            == limits.MAX_CONNECTIONS_PER_KEY
        )
        assert count_admitted(limiter, stack, [f"{TUNNEL_PEER_PREFIX}cd"]) == 1
    with ExitStack() as stack:
        assert count_admitted(limiter, stack, [f"{TUNNEL_PEER_PREFIX}ab"]) == 1


def test_new_keys_do_not_pass_the_limits_of_the_tunnel_or_keep_its_host_out():
    limiter, keys = RateLimiter([]), [f"{TUNNEL_PEER_PREFIX}{number}" for number in range(200)]
    with ExitStack() as stack:
        assert count_admitted(limiter, stack, keys) == limits.MAX_CONNECTIONS_PER_ADDRESS
        assert count_admitted(limiter, stack, [HOST_PEER]) == 1
    with pytest.raises(NetError, match="too-many-tries"):
        for key in keys:
            limiter.count_join_attempt(key)
