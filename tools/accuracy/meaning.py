"""Decides whether a repaired file means what the original did.

Each changed function is brought to a normal form: arithmetic is multiplied out,
integer variables that never change give way to their values, and a guard around
the rest of a function becomes an early return. Equal forms mean the same, up to
overflow and empty inputs. Unequal ones may too, so a "no" asks for a reader.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .mutants import INTEGER, ROUND_UP_NAME, TO_FLOAT
from .source import COMMENT, LITERAL, code_of, definitions_in

TOKEN = re.compile(
    rf"{COMMENT}|\\\r?\n|(#[ \t]*define[ \t]+\w+(?:\([^)]*\))?|#[^\n]*|{LITERAL}"
    r"|\w+(?:(?:\.|->|::)\w*)*|<<<|>>>|<<=?|>>=?|&&|\|\||\+\+|--|[-+*/%&|^<>=!]=|\S)"
)
INTEGER_CAST = re.compile(
    rf"static_cast<\s*{INTEGER}>|(?<![\w>])\(\s*{INTEGER}\)|\b{INTEGER}(?=\()"
)
WIDE_TYPE = re.compile(r"\b(?:size_t|long|u?int64_t|ptrdiff_t)\b")
ASSIGNMENTS = {"=", *(f"{op}=" for op in [*"+-*/%&|^", "<<", ">>"])}
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
# Operators whose operands are brought to normal form, but not moved.
SEPARATORS = ({";"}, {"<<<", ">>>"}, {","}, {"return", "?", ":", *ASSIGNMENTS})


class Group(NamedTuple):
    bracket: str
    items: "list[Item]"


Item = str | Group
Items = Sequence[Item]
# The coefficient of each product of opaque factors; () is the constant term.
Polynomial = dict[tuple[str, ...], int]


def tokens_of(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text) if token]


def nest(tokens: Iterator[str]) -> list[Item]:
    items: list[Item] = []
    for token in tokens:
        if token in ")]}":
            break
        items.append(Group(token, nest(tokens)) if token in "([{" else token)
    return items


def flatten(items: Items) -> str:
    return " ".join(
        item if isinstance(item, str) else f"{item.bracket} {flatten(item.items)} )"
        for item in items
    )


def is_operator(item: Item) -> bool:
    return isinstance(item, str) and not re.match(r"[\w\"']", item)


def split_last(items: Items, operators: set[str]) -> tuple[Items, str, Items] | None:
    """Splits at the last of `operators` that stands between two operands."""
    for index in range(len(items) - 2, 0, -1):
        item = items[index]
        if isinstance(item, str) and item in operators:
            if not is_operator(items[index - 1]):
                return items[:index], item, items[index + 1 :]
    return None


def atom(text: str) -> Polynomial:
    return {(text,): 1}


def show(value: Polynomial) -> str:
    terms = (f"{count}*{'*'.join(term)}" for term, count in sorted(value.items()))
    return f"({'+'.join(terms)})"


def add(left: Polynomial, right: Polynomial, factor: int = 1) -> Polynomial:
    total = {t: left.get(t, 0) + factor * right.get(t, 0) for t in left | right}
    return {term: count for term, count in total.items() if count}


def multiply(left: Polynomial, right: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for term, count in left.items():
        scaled = {tuple(sorted(term + other)): n for other, n in right.items()}
        total = add(total, scaled, count)
    return total


def divide(top: Polynomial, bottom: Polynomial) -> Polynomial:
    """Takes out whole divisors, so `(n + b - 1) / b` is `(n - 1) / b + 1`."""
    whole = min((top.get(term, 0) // n for term, n in bottom.items()), default=0)
    rest = add(top, bottom, -whole)
    if set(rest) <= {()} and set(bottom) == {()}:
        return add({}, {(): whole})
    return add(atom(f"{show(rest)}/{show(bottom)}"), {(): whole})


def divide_up(top: Polynomial, bottom: Polynomial) -> Polynomial:
    return divide(add(add(top, bottom), {(): -1}), bottom)


class Function:
    """The normal form of one function or macro."""

    def __init__(self, text: str) -> None:
        tokens = tokens_of(INTEGER_CAST.sub("", text))
        self.values: dict[str, Polynomial] = {}
        self.in_function = False
        self.writes: Counter[str] = Counter()
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if after in {"++", "--", *ASSIGNMENTS} or before in {"++", "--", "&"}:
                self.writes[token] += 1
        self.form = self.block(nest(iter(tokens)), ends_function=True)

    def value(self, items: Items) -> Polynomial:
        for separators in SEPARATORS:
            for index, item in enumerate(items):
                if isinstance(item, str) and item in separators:
                    left, right = items[:index], items[index + 1 :]
                    return atom(show(self.value(left)) + item + show(self.value(right)))
        if split_last(items, {"||", "&&", *OPPOSITE}):
            return atom(" or ".join(sorted(self.cases(items, negated=False))))
        for level in ({"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}):
            if parts := split_last(items, level):
                return self.binary(self.value(parts[0]), parts[1], self.value(parts[2]))
        return self.operand(items)

    def binary(self, left: Polynomial, operator: str, right: Polynomial) -> Polynomial:
        if operator in "+-":
            return add(left, right, 1 if operator == "+" else -1)
        if operator == "*":
            return multiply(left, right)
        if operator == "/":
            return divide(left, right)
        return atom(show(left) + operator + show(right))

    def operand(self, items: Items) -> Polynomial:
        match items:
            case [Group("(", inner)]:
                return self.value(inner)
            case [str(name)] if name in self.values:
                return self.values[name]
            case [str(text)] if number := re.fullmatch(r"(0|[1-9]\d*)[uUlL]*", text):
                return add({}, {(): int(number[1])})
            case ["-", *rest]:
                return add({}, self.operand(rest), -1)
            case [str(name), Group("(", inner)]:
                if known := self.call(name.rpartition("::")[2], inner):
                    return known
            case [Group(bracket, inner)]:
                return atom(bracket + show(self.value(inner)))
        if len(items) == 1:
            return atom(flatten(items))
        return atom(" ".join(show(self.operand([item])) for item in items))

    def call(self, name: str, arguments: Items) -> Polynomial | None:
        if parts := split_last(arguments, {","}):
            left, right = self.value(parts[0]), self.value(parts[2])
            if re.fullmatch(ROUND_UP_NAME, name):
                return divide_up(left, right)
            return multiply(left, right) if name in {"__mul24", "__umul24"} else None
        if name not in {"ceil", "ceilf"}:
            return None
        text = flatten(arguments).replace(" < ", "<").replace(" > ", ">")
        whole = re.sub(TO_FLOAT, "", text)
        if whole == text:
            return self.value(arguments)
        parts = split_last(nest(iter(tokens_of(whole))), {"/"})
        if not parts or split_last(arguments, {"+", "-"}):
            return None
        return divide_up(self.value(parts[0]), self.value(parts[2]))

    def cases(self, items: Items, negated: bool) -> set[str]:
        """A condition, or its negation, as alternatives of which one must hold."""
        for joint in ("||", "&&"):
            if parts := split_last(items, {joint}):
                left = self.cases(parts[0], negated)
                right = self.cases(parts[2], negated)
                if (joint == "||") != negated:
                    return left | right
                return {
                    " and ".join(sorted([*a.split(" and "), *b.split(" and ")]))
                    for a in left
                    for b in right
                }
        if parts := split_last(items, {"==", "!="}) or split_last(items, set(OPPOSITE)):
            operator = OPPOSITE[parts[1]] if negated else parts[1]
            gap = add(self.value(parts[0]), self.value(parts[2]), -1)
            if operator in {"==", "!="}:
                return {operator + min(show(gap), show(add({}, gap, -1)))}
            margin: Polynomial = {(): int(operator.endswith("="))}
            return {"0<" + show(add(margin, gap, 1 if ">" in operator else -1))}
        match items:
            case [Group("(", inner)]:
                return self.cases(inner, negated)
            case ["!", operand]:
                return self.cases([operand], not negated)
        return {"!" * negated + show(self.value(items))}

    def learn(self, items: Items) -> bool:
        """Takes in a declaration of an integer whose value never changes."""
        declaration = re.fullmatch(
            rf"(?:const |constexpr )?(?:{INTEGER}|auto )(?:const )?(\w+) = ([^\[,=]*)",
            flatten(items),
        )
        if not declaration or re.search(r"\w \(|\+\+|--|^\*|[^\w)] \*", declaration[2]):
            return False
        name, read = declaration[1], set(declaration[2].split()) - set(self.values)
        if self.writes[name] > 1 or any(self.writes[each] for each in read):
            return False
        self.values[name] = self.value(items[items.index("=") + 1 :])
        return True

    def block(self, items: Items, ends_function: bool) -> list[str]:
        form: list[str] = []
        while items:
            length = statement_length(items)
            first, items = items[:length], items[length:]
            form += self.statement(first, ends_function and not items)
        # Early returns that follow each other may come in any order.
        runs = groupby(form, key=lambda part: part.startswith("exit "))
        return [part for exits, run in runs for part in (sorted(run) if exits else run)]

    def statement(self, items: Items, ends_function: bool) -> list[str]:
        match items:
            case [";"]:
                return []
            case ["return", ";"]:
                return [] if ends_function else ["return"]
            case [Group("{", inner)]:
                return self.block(inner, ends_function)
            case ["if", Group("(", test), *rest] if statement_length(rest) == len(rest):
                if flatten(rest) in {"return ;", "{ return ; )"}:
                    return [f"exit {case}" for case in self.cases(test, False)]
                if ends_function:
                    exits = [f"exit {case}" for case in self.cases(test, True)]
                    return exits + self.block(rest, True)
                return [f"if {show(self.value(test))} {self.block(rest, False)}"]
            case ["if", Group("(", test), *rest]:
                length = statement_length(rest)
                branches = [
                    self.block(b, False) for b in (rest[:length], rest[length + 1 :])
                ]
                return [f"if {show(self.value(test))} {branches}"]
            case ["for" | "while" as keyword, Group("(", head), *rest]:
                return [f"{keyword} {show(self.value(head))} {self.block(rest, False)}"]
            case [*head, Group("{", body)]:
                # The first such body is the function's; later ones may be loops'.
                is_function = ends_function and not self.in_function
                self.in_function = True
                return [show(self.value(head)), str(self.block(body, is_function))]
            case [*simple, ";"]:
                return [] if self.learn(simple) else [show(self.value(simple))]
        return [show(self.value(items))]


def statement_length(items: Items) -> int:
    match items:
        case ["if" | "for" | "while", Group("(", _), *rest]:
            length = statement_length(rest)
            if items[0] == "if" and rest[length : length + 1] == ["else"]:
                length += 1 + statement_length(rest[length + 1 :])
            return 2 + length
        case [str(directive), *_] if directive.startswith("#"):
            return 1
    for index, item in enumerate(items):
        if item == ";" or (isinstance(item, Group) and item.bracket == "{"):
            return index + 1
    return len(items)


def pieces_of(text: str) -> list[str]:
    """Cuts a file at the edges of its outermost functions and macros."""
    cuts = [0]
    for each in definitions_in(code_of(text)):
        if each.start >= cuts[-1]:
            cuts += [each.start, each.end]
    return [text[a:b] for a, b in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def means_the_same(original: str, repaired: str) -> bool:
    if original == repaired:
        return True
    before, after = pieces_of(original), pieces_of(repaired)
    return len(before) == len(after) and all(
        old == new
        or (
            Function(old).form == Function(new).form
            # Casts are left out of the form, but a fix must not narrow an index.
            and len(WIDE_TYPE.findall(new)) >= len(WIDE_TYPE.findall(old))
        )
        for old, new in zip(before, after, strict=True)
    )
