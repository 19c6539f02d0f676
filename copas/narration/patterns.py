"""Fills in a Fluent message, from the tree that `fluent.syntax` parses.

`fluent.runtime` does this too, but loading it takes half as long as opening the window does. This
covers only what Copas's messages use: text, values, other messages, selectors, KEY(), FEMININE()
and MASCULINE(). A test checks that both give the same text for every message.
"""

from collections.abc import Mapping
from typing import Protocol

from fluent.syntax import FluentParser, ast

from copas.narration.announcement import capitalise

Pattern = ast.Pattern
Values = Mapping[str, str | int]
_PLURAL_CATEGORIES = {"zero", "one", "two", "few", "many"}


class MessageResolver(Protocol):
    """What filling a message needs from its `Language`: other messages, keys and counts."""

    tag: str

    def __call__(self, message: str, /, **values: str | int) -> str: ...

    def command_key(self, command: str) -> str: ...

    def gendered_count(self, gender: str, count: str | int) -> str: ...


def parse(source: str) -> Pattern:
    entry = FluentParser(with_spans=False).parse_entry(source)
    if not isinstance(entry, ast.Message) or entry.value is None:
        raise LookupError(f"not a Fluent message: {source}")
    return entry.value


def fill(node: ast.BaseNode, values: Values, resolver: MessageResolver) -> str:
    match node:
        case ast.TextElement():
            return node.value
        case ast.Pattern():
            text = ""
            for element in node.elements:
                part = fill(element, values, resolver)
                starts_sentence = not text or text.endswith((". ", "! ", "? "))
                text += capitalise(part) if starts_sentence and _is_key(element) else part
            return text
        case ast.Placeable():
            return fill(node.expression, values, resolver)
        case ast.VariableReference():
            return str(values[node.id.name])
        case ast.MessageReference(attribute=None):
            return resolver(node.id.name, **values)
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.FunctionReference(id=ast.Identifier(name="KEY")):
            return resolver.command_key(fill(node.arguments.positional[0], values, resolver))
        case ast.FunctionReference(id=ast.Identifier(name="FEMININE" | "MASCULINE" as gender)):
            count = fill(node.arguments.positional[0], values, resolver)
            return resolver.gendered_count(gender.lower(), count)
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            variant = _variant(node, values[selector.id.name], resolver.tag)
            return fill(variant.value, values, resolver)
    raise LookupError(f"Copas does not read a Fluent {type(node).__name__}")


def _is_key(element: ast.BaseNode) -> bool:
    match element:
        case ast.Placeable(expression=ast.FunctionReference(id=ast.Identifier(name="KEY"))):
            return True
    return False


def _variant(select: ast.SelectExpression, value: str | int, tag: str) -> ast.Variant:
    """Picks the variant for the value: by exact match, by plural category, or the default."""
    variants = {
        each.key.name if isinstance(each.key, ast.Identifier) else each.key.value: each
        for each in select.variants
    }
    key = str(value)
    if key not in variants and isinstance(value, int) and variants.keys() & _PLURAL_CATEGORIES:
        from babel import Locale  # It is slow to load, and only some messages need it.

        key = Locale.parse(tag, sep="-").plural_form(value)
    return variants.get(key) or next(each for each in select.variants if each.default)
