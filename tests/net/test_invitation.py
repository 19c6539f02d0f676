"""Tests finding an invitation's five words in what people type, dictate and paste."""

from random import Random
from string import ascii_lowercase

import pytest

from copas.narration.language import available_tags
from copas.net.address import Address, BadAddress
from copas.net.invitation import Invitation, parse_destination, random_name
from copas.net.limits import MAX_INVITATION
from copas.ui.friends.words_invite import invitation_text
from testkit.player import language

WORDS = Invitation("jabuti-abelha-amora-anel-areia")
SEVERAL = ("words-several", None)
LINK = "https://example.org/copas/releases/latest"
# Each has a place for the five words, in order. They are tried with every language's words.
MESSAGES = [
    *(f"{{}}, {{}}, {{}}, {{}} {word} {{}}" for word in ("and", "e", "y", "et", "&")),
    *(sign.join(["{}"] * 5) for sign in ("/", " / ", "\\", ".", ". ", "_", "+", ";", " | ", "")),
    *(sign.join(["{}"] * 5) for sign in (" and ", " e ", " vírgula ", ", depois ", " → ", "\n")),
    "{}, {}, {}, {}, and {}.",
    "1. {}\n2. {}\n3. {}\n4. {}\n5. {}",
    "palavras: 1 {} 2 {} 3 {} 4 {} 5 {}",
    "1ª {}, 2ª {}, 3ª {}, 4ª {}, 5ª {}",
    "1st {} 2nd {} 3rd {} 4th {} 5th {}",
    "• {}\n• {}\n• {}\n• {}\n• {}",
    "*{}* *{}* *{}* *{}* *{}* 😀",
    "\u200e{}\u00a0{}\u00a0{}\u00a0{}\u00a0{}\u200f",
    "“{}”, “{}”, “{}”, “{}” e “{}”",
    "As palavras são {}, {}, {}, {} e {}",
    "Saturday 2030 {} {} {} {} {}",
    "Copas 2027 words {} {} {} {} {}",
    "Zap 98765 4321 palavras {} {} {} {} {}",
    "Oi amigo! Domingo à noite tem jogo. As palavras: {} {} {} {} {}. Leva bolo!",
    "oi amigo, as palavras são {} {} {} {} {} tá bom?",
    "A primeira é {}, a segunda é {}, a terceira {}, a quarta {} e a última é {}",
    "anota aí: {}, {}, {}, {} e, se não me engano, {}",
    "dia 26 {} {} {} {} {}",
    "Hi brother, good morning! The words are {}, {}, {}, {} and {}. See you at seven",
    "first {}, then {}, then {}, then {} and finally {}",
    "{} {} {} (sorry, the phone rang) {} {}",
    "Hola amigo, las palabras son {}, {}, {}, {} y {}. ¡Hasta el domingo!",
    "Salut mon ami ! Voici les mots : « {} », « {} », « {} », « {} » et « {} ». À dimanche",
    "[21:30, 26/12/2026] Rosa: {} {} {} {} {}",
    "26.12.2026 21:30 - Robin: {} {} {} {} {}",
    "[26/12 21:30] +55 11 91234-5678: {} {} {} {} {}",
    "\n".join(["[26/12 21:30] Rosa da Silva: {}"] * 5),
    "{0} {1} {2} {3} {4}. De novo: {0} {1} {2} {3} {4}",
    "{0} {1} {1} {2} {3} {4}",
    *(f"{{}} {{}} {{}} {{}} {{}} {link}" for link in (LINK, "www.example.org", "example.org/a")),
    *(f"{link} {{}} {{}} {{}} {{}} {{}}" for link in (LINK, f"{LINK}/", "https://example.org")),
    f"Baixa em {LINK} e entra com {{}}/{{}}/{{}}/{{}}/{{}}",
    "{}-{}-{}-{}-{}, https://example.org:8443/piano/tigre.zip, rosa@example.org",
]


def parse_error(typed):
    with pytest.raises(BadAddress) as raised:
        parse_destination(typed)
    return raised.value.message, raised.value.values.get("word")


@pytest.mark.parametrize(
    "typed",
    [
        "jabuti abelha amora anel areia",
        " Jabuti, ABELHA, amora,\r\nanel, areia. ",
        "jabuti-abelha amora-anel-areia",
        "jabutí abelha amora ane\u0301l areia",
        '"jabuti abelha amora anel areia"',
        "jabu ti abelha amora anel areia",
        "[26/12 21:30] Zé: entra aí! jabuti abelha amora anel areia, valeu",
    ],
)
def test_the_words_are_found_as_people_type_dictate_and_paste_them(typed):
    assert parse_destination(typed) == WORDS


@pytest.mark.parametrize("tag", available_tags())
def test_a_whole_invitation_can_be_pasted_back_whatever_its_words(tag):
    words = language(tag).table_words()
    longest = sorted(words, key=len)[-5:]
    for chosen in [longest, *(Random(seed).sample(words, 5) for seed in range(5))]:
        invitation = Invitation("-".join(chosen))
        text = f"[26/12/2026 21:30] Maria da Silva: {invitation_text(language(tag), invitation)}"
        for pasted in (text, f"{text} {LINK}", f"{text}\n\n{LINK * 5}", f"{LINK} {text} amigo"):
            assert parse_destination(pasted) == invitation


@pytest.mark.parametrize("message", MESSAGES)
def test_the_words_are_found_in_any_message_in_every_language(message):
    for tag in available_tags():
        # A word that the message has already would make it truly ambiguous.
        words = [word for word in language(tag).table_words() if word not in message.lower()]
        chosen = Random(f"{tag} {message}").sample(words, 5)
        assert parse_destination(message.format(*chosen)) == Invitation("-".join(chosen))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("brother, arrow, magnet, family and wagon", "brother arrow magnet family wagon"),
        ("As palavras são torre, goiaba, fruta, manga e salada", "torre goiaba fruta manga salada"),
        ("sapu torre goiaba fruta manga e salada", "torre goiaba fruta manga salada"),
        ("oi amigo torre goiaba fruta manga salada", "torre goiaba fruta manga salada"),
        ("torre, goiaba, fruta, manga e salada, amigo", "torre goiaba fruta manga salada"),
        ("amigo, são torre goiba fruta manga salada", "torre goiaba fruta manga salada"),
        ("Tem jogo, amigo. Palavras: anel bicia ouro rede samba", "anel bacia ouro rede samba"),
        ("Hi brother, it's drum, fox, acorn, milk and iherry", "drum fox acorn milk cherry"),
        ("#TorreGoiabaFrutaMangaSalada", "torre goiaba fruta manga salada"),
        ("torre (t-o-r-r-e), goiaba, fruta, manga, salada", "torre goiaba fruta manga salada"),
        ("cavalu, keijo, fleixa, jabuti e anéu", "cavalo queijo flecha jabuti anel"),
        ("keso, jirafa, siya, oreja y bentana", "queso jirafa silla oreja ventana"),
        ("elefant, dolfin, kastle, arrows and wagno", "elephant dolphin castle arrow wagon"),
        ("cado, drapo, avion, sucre et lune", "cadeau drapeau avion sucre lune"),
        ("l'avion, le bato, un chapo, du sucre et la lune", "avion bateau chapeau sucre lune"),
    ],
)
def test_an_exact_word_beats_a_corrected_one_and_a_word_may_be_spelt_by_ear(typed, expected):
    assert parse_destination(typed).words == expected


@pytest.mark.parametrize(
    "typed",
    [
        "Amigo, domingo à noite tem jogo e bolo em https://example.org/copas/mesa-da-ana",
        "Amigo, domingo tem jogo, bolo e suco em 192.168.0.5:2613/mesa-da-ana",
        "example.org/mesa da ana",
    ],
)
def test_an_address_among_listed_words_is_still_an_address(typed):
    assert parse_destination(typed).table == "mesa-da-ana"


@pytest.mark.parametrize("tag", available_tags())
def test_a_new_name_is_five_different_words_that_read_back(tag):
    name = random_name(language(tag))
    assert len(set(name.split("-"))) == 5
    assert parse_destination(name) == Invitation(name)


def test_a_misspelt_word_is_corrected():
    assert parse_destination("jaboti abelia amora anel areia") == Invitation(WORDS.table, True)


@pytest.mark.parametrize("tag", available_tags())
def test_one_typo_is_corrected_or_named_and_never_leads_to_another_table(tag):
    words, random = language(tag).table_words(), Random(1)
    for _ in range(40):
        meant, *others = random.sample(words, 5)
        at, letter = random.randrange(len(meant)), random.choice(["", *ascii_lowercase])
        typed = meant[:at] + letter + meant[at + 1 :]
        if typed not in words:
            try:
                assert parse_destination(" ".join([typed, *others])).table.split("-")[0] == meant
            except BadAddress as error:
                assert error.values["word"] == typed


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("xyzzy abelha amora anel areia", ("word-unknown", "xyzzy")),
        ("covo abelha amora anel areia", ("word-unsure", "covo")),
        ("jabuti abelha amora anel", ("words-not-five", None)),
        ("jabuti abelha amora anel areia anjo", ("words-not-five", None)),
        ("jabuti, abelha, amora, anel, areia e anjo", ("words-not-five", None)),
        ("As palavras são torre, goiaba, fruta e manga", ("words-not-five", None)),
        ("torre goiaba fruta manga https://example.org/copas", ("words-not-five", None)),
        ("torre goiaba fruta manga salada. Ou jabuti abelha amora anel areia", SEVERAL),
        ("brother arrow magnet family wgn", ("word-perhaps", "wgn")),
        ("shall we play a game of it tonight", ("words-not-found", None)),
        ("jabuti " * MAX_INVITATION, ("invitation-too-long", None)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_wrong_with_the_words_is_named(typed, expected):
    assert parse_error(typed) == expected


@pytest.mark.parametrize(
    "server",
    [
        *("192.168.0.5:2613/", "192.168.0.5 2613 ", "wss://copas.example.org/", "[::1]:2613/"),
        *("https://example.org/copas/", "casa.local/", "pc-da-ana/", "pc-da-ana 2613 ", "piano/"),
    ],
)
@pytest.mark.parametrize("name", [WORDS.table, WORDS.words])
def test_words_after_a_server_are_still_an_address(server, name):
    found = parse_destination(server + name)
    assert (type(found), found.table) == (Address, WORDS.table)


def test_a_name_of_ones_own_with_listed_words_is_still_an_address():
    assert parse_destination("casa/pato-piano-lua-mapa-minha").host == "casa"


@pytest.mark.parametrize(
    "link",
    [
        *("http://192.168.0.5:2613/482-913-570", "192.168.0.5:2613/482913570"),
        *("http://pc-da-ana:2613/482-913-570", f"https://copas.example.org/{WORDS.table}"),
        *("https://example.org/copas/mesa", "http://escola.example/mesa-1"),
    ],
)
def test_a_link_is_found_however_a_message_wraps_it(link):
    messages = [
        *("{}", "{}/", "{}.", "<{}>", "[{0}]({0})", "*{}*", "_{}_", "`{}`", "{}😀", "{}… vem"),
        *("{}?fbclid=IwAR3x-y_z", "{}/?utm_source=a&b=c/d vem", "{}#top", "{0} {0}", "Link:{}"),
        *("{} vem jogar", "{} 8 pm", "Copas\n{}\nHearts", "Oi! " * 90 + "{}"),
        "[26/12 21:30] +55 11 91234-5678: Oi amigo, domingo tem bolo {} às 20:30",
        *(f"Baixa em {LINK} e entra em {{}}", f"{{}} (get it at {LINK})"),
    ]
    meant = parse_destination(link)
    assert parse_destination(meant.link) == parse_destination(meant.short_link) == meant
    assert {parse_destination(each.format(link)).url for each in messages} == {meant.url}


@pytest.mark.parametrize("typed", ["192.168.0.5:2613/482 913-570", "192,168,0,5 2613 482 913 570"])
def test_a_hosted_link_may_be_typed_as_it_was_heard(typed):
    assert parse_destination(typed).link == "http://192.168.0.5:2613/482-913-570"


def test_five_words_are_preferred_to_a_home_link_in_the_same_message():
    assert (
        parse_destination(f"{WORDS.words}. Em casa: http://192.168.0.5:2613/482-913-570") == WORDS
    )
