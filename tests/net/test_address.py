"""Tests parsing a table's address, as people type, paste and dictate it."""

from random import Random

import pytest

from copas.narration.language import available_tags
from copas.net.address import BadAddress, parse_address
from testkit.player import language


@pytest.mark.parametrize(
    "typed",
    [
        "192.168.0.5:2613/gato-azul",
        "  192.168. 0.5 : 2613 / Gato Azul \r\n",
        "192,168,000,005:2613\\GATO_AZUL/",
        "192.168.0.5 2613 gato azul",
        "192.168.0.5:2613 gato azul",
        "Join me: 192.168.0.5:2613/gato-azul. See you there!",
        "192.168.0.5 2613/gato azul",
        "192.168.0. 5/gato-azul",
        "ws:// 192.168.0.5:2613/gato - azul",
        "Entra em 192.168.0.5 2613 gato azul. Até já",
        "Join 192.168.0.5:2613/gatoazul now",
        '\ufeff"192.168.0.5/gatoazul".',
        "WS://192.168.0.5:2613/gáto%20azul",
        "\u200e192.168.0.5:2613/gato-\u200bazul",
    ],
)
def test_an_address_is_the_same_however_it_is_typed_or_pasted(typed):
    assert parse_address(typed).url == "ws://192.168.0.5:2613/gatoazul"


@pytest.mark.parametrize(
    "sentence",
    [
        *("Entra em {}", "Oi, {}", "Oi. {} é a mesa", "Às 20:30/21h, entra em {} e vem jogar!"),
        *("Join me at {}, now", "Come\n{}\nand play", "Table:{}", "Here...{}", "👉 {} 👈"),
        *("¿Vienes a {}?", "¡Únete! ({})", "Rejoins-moi sur «\u00a0{}\u00a0» !", "C'est “{}”."),
        *("{} is my table", "{}. Até já", "Read example.org and/or join {} at 8"),
        *(language(tag)("link-is", link="{}") for tag in available_tags()),
    ],
)
@pytest.mark.parametrize(
    "address",
    [
        *("192.168.0.5:2613/gato-azul", "192.168.0.5/gato-azul", "[::1]:2613/gato-azul"),
        *("casa.local:2613/gato-azul", "wss://example.org/copas/gato-azul"),
    ],
)
def test_an_address_is_found_in_any_sentence(sentence, address):
    assert parse_address(sentence.format(address)) == parse_address(address)


@pytest.mark.parametrize(
    ("typed", "shown", "url"),
    [
        ("WSS://Example.org/A b", "wss://example.org/a-b", "wss://example.org/ab"),
        (
            "https://example.org:8443/c/a",
            "wss://example.org:8443/c/a",
            "wss://example.org:8443/c/a",
        ),
        ("[::1]:9/стол", "[::1]:9/стол", "ws://[::1]:9/%D1%81%D1%82%D0%BE%D0%BB"),
        ("wss://example.org/", "wss://example.org/", "wss://example.org/"),
        ("Entra em example.org:9.", "example.org:9/", "ws://example.org:9/"),
        ("Entra em casa:9/a", "casa:9/a", "ws://casa:9/a"),
        ("example. org:9/a", "example.org:9/a", "ws://example.org:9/a"),
        ("http://example.org/a", "example.org:80/a", "ws://example.org:80/a"),
        ("example.org:9", "example.org:9/", "ws://example.org:9/"),
    ],
)
def test_urls_and_bare_servers_are_normalised(typed, shown, url):
    assert (str(parse_address(typed)), parse_address(typed).url) == (shown, url)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "unreadable"),
        ("ftp://example.org/a", "unreadable"),
        ("me@example.org/a", "unreadable"),
        ("Entra na minha mesa", "unreadable"),
        ("Entra em 192.168.5:2613/a", "bad-number"),
        ("Entra em 192.168.0.5:99999/a", "bad-port"),
        ("a..b/c", "unreadable"),
        ("192.168.5:2613/a", "bad-number"),
        ("192.168.0.256/a", "bad-number"),
        ("example.org:0/a", "bad-port"),
        ("example.org:70000/a", "bad-port"),
        ("example.org:gato", "bad-port"),
        ("example.org/--", "bad-name"),
        ("example.org/" + "a" * 81, "bad-name"),
        ("a" * 301, "too-long"),
    ],
)
def test_a_wrong_address_names_its_fault(typed, why):
    with pytest.raises(BadAddress, match=f"address-{why}"):
        parse_address(typed)


def test_whatever_is_typed_is_refused_or_reads_back_the_same():
    random, read = Random(1), 0
    pieces = [*"ab1:/.[] %-éİ²ß\0\ud800", "wss://", "::1", "%2F", "%c3%89", "127.0.0.1", ":80/"]
    for _ in range(8000):
        try:
            address = parse_address("".join(random.choices(pieces, k=random.randrange(1, 8))))
        except BadAddress:
            continue
        read, address = read + 1, address._replace(table=address.table or "proposed")
        assert parse_address(str(address)).url == address.url
    assert read > 400


@pytest.mark.parametrize("tag", available_tags())
def test_a_generated_name_is_one_of_more_than_300_billion(tag):
    count = len(set(language(tag).table_words()))
    assert count * (count - 1) * (count - 2) * (count - 3) * (count - 4) > 3e11


@pytest.mark.parametrize(
    "name",
    [
        "abacate-piano lua mapa trem",
        "abacate piano-lua-mapa trem",
        "abacate-piano-lua-mapa-trem vem",
    ],
)
def test_a_generated_name_is_whole_however_its_words_are_separated(name):
    assert parse_address(f"192.168.0.5:2613/{name}").table == "abacate-piano-lua-mapa-trem"
