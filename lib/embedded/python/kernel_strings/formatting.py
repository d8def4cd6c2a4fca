"""`%`, `str.format`, `string.Template` and the other methods of strings."""

from __future__ import annotations

import re
from collections.abc import Callable

from .arithmetic import as_number, make_unseen
from .text import Text, computed, hole, joined
from .values import Call, Items, Number, Symbol, Unknown, Value

PERCENT = re.compile(r"%(?:%|(?:\((\w+)\))?([-#0 +]*\d{0,3}(?:\.\d\d?)?)l?([a-zA-Z]))")
BRACES = re.compile(r"\{\{|\}\}|\{([\w.\[\]]*)(?:![rsa])?(?::([^{}]*))?\}")
DOLLAR = re.compile(r"\$(?:\$|([a-zA-Z_]\w*)|\{ *([^{}\n]+?) *\})")
JINJA = re.compile(r"\{\{ *([a-zA-Z_][\w.]*) *\}\}")
MAX_LENGTH = 1 << 22


def spelled(
    value: Value | None, name: str, at: int, style: Callable[[float], str] = str
) -> Text:
    """What `value` puts into a string, at the place `at`."""
    if isinstance(value, Text):
        is_word = len(value.value.split()) == 1
        return Text(value.pieces, value.fillers | ({value.value} if is_word else set()))
    if isinstance(value, Number) and value.value is not None:
        try:
            word = style(value.value)
        except (ValueError, TypeError):
            return hole(name, at)
        return Text(computed(word, at).pieces, [word])
    if number := as_number(value):
        make_unseen(number)
        if not name[:1].isalpha() and isinstance(symbol := number.code[0], Symbol):
            name = symbol.name + name * (len(number.code) > 1)
    return hole(name if name[:1].isalpha() else "value" + name, at)


def substitute(
    text: Text, pattern: re.Pattern[str], fill: Callable[[re.Match[str], int], Text]
) -> Text:
    parts, done = [], 0
    for found in pattern.finditer(text.value):
        parts.append(text.cut(done, found.start()))
        done = found.end()
        if found[0] in ("%%", "$$", "{{", "}}") and pattern.groups:
            parts.append(text.cut(found.start(), done).halved())
        else:
            parts.append(fill(found, text.origin(found.start())))
    return joined([*parts, text.cut(done)])


def percent(text: Text, values: Value) -> Text:
    named = values.named() if isinstance(values, Items) else {}
    listed = [values]
    if isinstance(values, Items):
        listed = [] if values.is_spoiled else values.values
    elif isinstance(values, Unknown) and len(PERCENT.findall(text.value)) > 1:
        listed = []
    rest = iter(listed)

    def fill(found: re.Match[str], at: int) -> Text:
        value = named.get(found[1]) if found[1] else next(rest, None)
        name = found[1] or f"_{found.start()}"
        return spelled(value, name, at, lambda x: f"%{found[2]}{found[3]}" % x)

    return substitute(text.doubling("%"), PERCENT, fill)


def styled(style: str) -> Callable[[float], str]:
    return lambda number: format(number, "" if re.search(r"\d{4}", style) else style)


def braces(text: Text, listed: list[Value], named: dict[str, Value]) -> Text:
    rest = iter(listed)
    known = {**named, **{str(index): each for index, each in enumerate(listed)}}

    def fill(found: re.Match[str], at: int) -> Text:
        value = known.get(found[1]) if found[1] else next(rest, None)
        name = found[1] or f"_{found.start()}"
        return spelled(value, name, at, styled(found[2] or ""))

    return substitute(text.doubling("{}"), BRACES, fill)


def template(text: Text, named: dict[str, Value]) -> Text:
    """Also the plain variables of Mako and Jinja. Their logic is left as it is."""

    def fill(found: re.Match[str], at: int) -> Text:
        name = found[found.lastindex or 0]
        return spelled(named.get(name), name, at)

    if "{%" in text.value:
        return text
    text = substitute(text.doubling("$"), DOLLAR, fill)
    return substitute(text, JINJA, fill)


def unformatted(text: Text) -> Text:
    """For a template that is filled in somewhere out of sight."""
    if re.search(r"%\(\w+\)[sdif]\b", text.value):
        return percent(text, Items([]))
    if re.search(r"__global__[^;{]*\{\{", text.value):
        return braces(text, [], {})
    if "${" in text.value or JINJA.search(text.value):
        return template(text, {})
    return text


def replace(text: Text, old: Text, new: Value, name: str) -> Text:
    # An earlier replacement may have left the word in a hole's name.
    pattern = re.compile(r"(?<!unseen_)" + re.escape(old.value))
    result = substitute(text, pattern, lambda _, at: spelled(new, name, at))
    return Text(result.pieces, result.fillers | {old.value})


def call_method(text: Text, name: str, call: Call) -> Value | None:
    first, second = call.get(0), call.get(1)
    if name == "format":
        return braces(text, call.positional, call.named)
    if name == "format_map":
        return braces(text, [], first.named() if isinstance(first, Items) else {})
    if name in ("encode", "decode", "expandtabs"):
        return text
    if name in ("strip", "lstrip", "rstrip") and not first:
        start = 0 if name == "rstrip" else len(text.value) - len(text.value.lstrip())
        return text.cut(start, None if name == "lstrip" else len(text.value.rstrip()))
    if name == "replace" and isinstance(first, Text) and first.value and second:
        growth = len(second.value) if isinstance(second, Text) else 1
        if not call.get(2) and text.value.count(first.value) * growth < MAX_LENGTH:
            return replace(text, first, second, first.value)
    if name == "join" and isinstance(first, Items) and not first.is_spoiled:
        parts = []
        for each in first.values:
            parts += [text, spelled(each, call.name, call.at)]
        return joined(parts[1:])
    if name == "split" and text.is_known and not first:
        words = re.finditer(r"\S+", text.value)
        return Items([text.cut(*word.span()) for word in words])
    return None
