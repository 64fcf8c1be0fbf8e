"""Tables checked against attrs classes by cattrs, with errors that a person can act on.

Fields may be `int`, `bool`, `str` and `MoveText` (tidied), `Prose` and `Verbatim` (left as written),
`Scalar`, `Literal`, `X | None`, `list`, `tuple`, `dict`, named tuples, other attrs classes, and
`Annotated[..., Between(low, high)]`, which bounds a number or a length. A bounded number may be joined to a
`Literal` with `|`. A field `class_` reads the key `class`, and one with a `key` in its metadata reads that.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from numbers import Integral
from types import GenericAlias
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NewType,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs
from cattrs import Converter
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.errors import AttributeValidationNote, BaseValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn, override

from rulebook_engine.core.errors import InputError, one_of, quote
from rulebook_engine.core.phrasebook import say

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

Prose = NewType("Prose", str)
MoveText = NewType("MoveText", str)
# Text that the program itself stored. To mypy it is any `str`.
Verbatim: TypeAlias = Annotated[str, "verbatim"]
# A word or number that the program itself stored, which is read back as it is.
Scalar: TypeAlias = str | int | None

LONGEST_WORD = 200
# Room for a verb with the longest id, or for every member of the largest formation.
LONGEST_MOVE = 500
# Underscores may group the digits, as in TOML and Python.
_INTEGER = re.compile(r"[+-]?[0-9](?:_?[0-9]){0,18}")
# What a Japanese keyboard or a word processor makes of a hyphen, and what they add unseen.
_LOOKALIKES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-") | dict.fromkeys((0x200B, 0xFEFF))


class Between(NamedTuple):
    low: int
    high: int


def tidy(text: str) -> str:
    """A name or move in clean spelling: lower case, ordinary width, single spaces."""
    plain = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower()
    # Letters and accents may only now be able to join, and a clean id must stay as it is when read again.
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def structure(value: object, kind: type[T]) -> T:
    """The value as that type; `InputError` names the first thing wrong with it."""
    try:
        return _converter.structure(value, kind)
    except BaseValidationError as errors:
        raise _first(errors) from None


def built_in(value: object) -> object:
    """A value of NumPy, pandas or an enum as Python's own kind, which a file can hold. So too a mapping."""
    if type(value) in (int, bool, str, list, dict):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Mapping):
        return dict(value)
    to_list = getattr(type(value), "tolist", None)
    return to_list(value) if to_list else value


def key_of(field: attrs.Attribute[Any]) -> str:
    """The key that a field has in a table."""
    return str(field.metadata.get("key", field.name.rstrip("_")))


def read_integer(value: object, low: int, high: int) -> int:
    """A whole number in a range, from a number or from a word of a move."""
    number = _integer(value, int)
    if not low <= number <= high:
        raise InputError(say("number-range", given=quote(number), low=low, high=high))
    return number


def _first(error: BaseException, *where: str | int) -> InputError:
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, AttributeValidationNote):
            where = (*where, note.name.rstrip("_"))
        elif isinstance(note, IterableValidationNote):
            where = (*where, note.index + 1 if isinstance(note.index, int) else note.index)
    if isinstance(error, BaseValidationError):
        return _first(error.exceptions[0], *where)
    if isinstance(error, InputError):
        return InputError(error.problem, *where, *error.where)
    raise error


def _integer(value: object, _: object) -> int:
    value = built_in(value)
    if isinstance(value, int) and not isinstance(value, bool):
        if value.bit_length() > 64:
            raise InputError(say("number-too-long", given=quote(value)))
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if isinstance(value, str) and _INTEGER.fullmatch(digits := tidy(value)):
        return int(digits)
    raise InputError(say("not-integer", given=quote(value)))


def _boolean(value: object, _: object) -> bool:
    if (word := tidy(quote(value))) not in ("true", "false"):
        raise InputError(say("not-boolean", given=quote(value)))
    return word == "true"


def _prose(value: object, _: object) -> str:
    if not isinstance(value, str):
        raise InputError(say("not-text", given=quote(value)))
    return value


def _scalar(value: object, _: object) -> Scalar:
    return value if isinstance(value, int | None) else _prose(value, str)


def _word(value: object, kind: object) -> str:
    longest = LONGEST_MOVE if kind is MoveText else LONGEST_WORD
    if len(word := tidy(_prose(value, str))) > longest:
        raise InputError(say("text-too-long", given=quote(word), most=longest))
    return word


def _choice(value: object, kind: Any) -> Any:
    choices = {str(choice): choice for choice in get_args(kind)}
    return choices[one_of(tidy(quote(value)), choices)]


def _is_number_or_word(kind: object) -> bool:
    origins: list[object] = [get_origin(part) for part in (kind, *get_args(kind))]
    return origins == [Union, Annotated, Literal]


def _number_or_word(value: object, kind: Any) -> Any:
    number, literal = get_args(kind)
    is_word = isinstance(value, str) and not _INTEGER.fullmatch(tidy(value))
    return _converter.structure(value, literal if is_word else number)


def _bounded(kind: Any) -> Hook:
    inner, (low, high) = get_args(kind)
    if inner is int:
        return lambda value, _: read_integer(value, low, high)
    read = _converter.get_structure_hook(inner)

    def hook(value: Any, _: object) -> Any:
        if isinstance(value := built_in(value), list | dict) and not low <= len(value) <= high:
            raise InputError(say("length-range", given=len(value), low=low, high=high))
        return read(value, inner)

    return hook


def _container(kind: Any) -> Hook:
    # On its own cattrs would take a string for a list of letters.
    is_table = get_origin(kind) is dict
    read: Hook = mapping_structure_factory(kind, _converter) if is_table else _sequence(kind)

    def hook(value: Any, _: object) -> Any:
        if not isinstance(value := built_in(value), dict if is_table else list | tuple):
            raise InputError(say("not-table" if is_table else "not-list", given=quote(value)))
        return read(value, kind)

    return hook


def _sequence(kind: Any) -> Hook:
    as_list: Any = GenericAlias(list, get_args(kind)[:1])
    read = list_structure_factory(as_list, _converter)
    return lambda value, _: get_origin(kind)(read(value, kind))


def _is_row(kind: Any) -> bool:
    """Whether it is a tuple with a type for each entry, or a named tuple."""
    return ... not in get_args(kind) if get_origin(kind) is tuple else hasattr(kind, "_fields")


def _row(kind: Any) -> Hook:
    kinds = get_args(kind) or tuple(get_type_hints(kind, include_extras=True).values())
    make = getattr(kind, "_make", tuple)

    def hook(value: Any, _: object) -> Any:
        if not isinstance(value := built_in(value), list | tuple):
            raise InputError(say("not-list", given=quote(value)))
        if len(value) != len(kinds):
            raise InputError(say("length-range", given=len(value), low=len(kinds), high=len(kinds)))
        return make(map(_converter.structure, value, kinds))

    return hook


def _record(kind: Any) -> Hook:
    fields = {key_of(field): field for field in attrs.fields(attrs.resolve_types(kind))}
    renamed: dict[str, Any] = {field.name: override(rename=key) for key, field in fields.items()}
    read = make_dict_structure_fn(kind, _converter, **renamed)

    def hook(value: Any, _: object) -> Any:
        if not isinstance(value, dict):
            raise InputError(say("not-table", given=quote(value)))
        for key in value:
            one_of(key, fields)
        for key, field in fields.items():
            if field.default is attrs.NOTHING and key not in value:
                raise InputError(say("key-missing", key=key))
        return read(value, kind)

    return hook


def _built_on(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


_converter = Converter()
_converter.register_structure_hook(int, _integer)
_converter.register_structure_hook(bool, _boolean)
_converter.register_structure_hook(str, _word)
_converter.register_structure_hook_func(lambda kind: kind is MoveText, _word)
_converter.register_structure_hook_func(lambda kind: kind is Prose, _prose)
_converter.register_structure_hook_func(_built_on(Literal), _choice)
_converter.register_structure_hook_func(_is_number_or_word, _number_or_word)
_converter.register_structure_hook_factory(_built_on(list, tuple, dict), _container)
_converter.register_structure_hook_factory(attrs.has, _record)
_converter.register_structure_hook_factory(_built_on(Annotated), _bounded)
_converter.register_structure_hook_factory(_is_row, _row)
_converter.register_structure_hook_func(lambda kind: kind == Verbatim, _prose)
_converter.register_structure_hook_func(lambda kind: kind == Scalar, _scalar)
