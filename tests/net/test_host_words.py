"""Pins the words and keys that every release must derive alike, or friends could not meet."""

from hashlib import sha256

import pytest

from copas.narration.language import available_tags
from copas.net.tunnel.keys import TableKeys, signing_key, words_match_host, words_of_host
from copas.net.tunnel.relays import relays_or_default
from testkit.player import language

HOST_KEY = bytes(range(32))
# For each language: a hash of its sorted list, and the words of HOST_KEY.
FROZEN = {
    "en": ("dea359e14d23af74", "pirate-pebble-frog-popcorn-volcano"),
    "es": ("d99e990304b213bf", "manta-minuto-carpeta-banana-guitarra"),
    "fr": ("e13f819b50d8f552", "avion-navire-sucre-madame-dragon"),
    "pt-BR": ("28bc1d75d7f1a86b", "frango-cortina-quadro-tijolo-dado"),
}


@pytest.mark.parametrize("tag", available_tags())
def test_a_word_list_never_changes(tag):
    """Adding or removing one word would change the words of every host in that language."""
    listed = " ".join(sorted(language(tag).table_words()))
    assert sha256(listed.encode()).hexdigest()[:16] == FROZEN[tag][0]


@pytest.mark.parametrize("tag", FROZEN)
def test_a_key_has_the_same_words_in_every_release_and_no_other_key_has_them(tag):
    words = FROZEN[tag][1]
    assert words_of_host(HOST_KEY, language(tag).table_words()) == words
    assert words_match_host(words, HOST_KEY)
    assert not words_match_host(words, bytes(32))
    assert not words_match_host("-".join(reversed(words.split("-"))), HOST_KEY)


def test_the_keys_at_the_public_relays_are_those_that_version_0_2_0_derives():
    keys = TableKeys("gato-piano-lua-mapa-trem")
    assert [keys.endpoint_key(url).hex()[:16] for url in relays_or_default([])] == [
        *("e88c84e64b82efeb", "0ba90708c5dabf34", "33d7b90bdf9f1725", "e67cec0131664caa")
    ]
    assert keys.proof(bytes(32)).hex()[:16] == "34e1c807aded3262"
    assert signing_key("01" * 16).hex()[:16] == "71557788a4bb96de"
