"""Guests who come through a tunnel have a key, and no address."""

from contextlib import ExitStack

import pytest

from copas.net import limits
from copas.net.messages import Refusal
from copas.net.server.gate import KEYED, OWN, Gate


def admitted(gate, stack, peers):
    count = 0
    for peer in peers:
        try:
            stack.enter_context(gate.direct(peer))
            count += 1
        except Refusal:
            pass
    return count


def test_a_tunnelled_guest_cannot_claim_an_address_nor_a_proxy_a_key():
    gate = Gate(["10.0.0.1"])
    assert gate.caller(f"{KEYED}ab", ["10.0.0.5"]) == f"{KEYED}ab"
    assert gate.caller("10.0.0.1", [OWN]) == "10.0.0.1"


def test_one_key_is_limited_and_costs_no_other_its_place():
    gate = Gate([])
    with ExitStack() as stack:
        assert admitted(gate, stack, [f"{KEYED}ab"] * 100) == limits.MAX_CONNECTIONS_PER_KEY
        assert admitted(gate, stack, [f"{KEYED}cd"]) == 1
    with ExitStack() as stack:
        assert admitted(gate, stack, [f"{KEYED}ab"]) == 1


def test_new_keys_do_not_pass_the_limits_of_the_tunnel_or_keep_its_host_out():
    gate, keys = Gate([]), [f"{KEYED}{number}" for number in range(200)]
    with ExitStack() as stack:
        assert admitted(gate, stack, keys) == limits.MAX_CONNECTIONS_PER_ADDRESS
        assert admitted(gate, stack, [OWN]) == 1
    with pytest.raises(Refusal, match="too-many-tries"):
        for key in keys:
            gate.try_name(key)
