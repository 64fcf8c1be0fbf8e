"""As much of NumPy as ipycanvas calls to send lists of numbers. The real one would take megabytes."""

from __future__ import annotations

from array import array as packed
from collections.abc import Iterable
from itertools import chain
from typing import Any

uint8, int64, float16 = "uint8", "int64", "float16"
_TYPE_CODES = {uint8: "B", "int32": "i", "float64": "d"}


class ndarray(bytes):
    """An array's bytes, with its `shape` and `dtype`."""

    shape: tuple[int, ...]
    dtype: str
    flags = {"C_CONTIGUOUS": True}  # noqa: RUF012

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def ravel(self) -> ndarray:
        return array(_numbers(self), self.dtype)


def frombuffer(content: Any, dtype: str) -> ndarray:
    made = ndarray(content)
    made.shape, made.dtype = (len(content),), dtype
    return made


def array(values: Any, dtype: str | None = None, **_: object) -> ndarray:
    if isinstance(values, ndarray):
        return values
    shape, numbers = [], [values]
    while numbers and isinstance(numbers[0], Iterable) and not isinstance(numbers[0], str):
        if len(lengths := set(map(len, numbers))) > 1:
            raise ValueError("The rows of an array must be of one length.")
        shape.append(lengths.pop())
        numbers = list(chain.from_iterable(numbers))
    dtype = dtype or ("int32" if all(isinstance(each, int) for each in numbers) else "float64")
    made = frombuffer(packed(_TYPE_CODES[dtype], map(float if dtype == "float64" else int, numbers)), dtype)
    made.shape = tuple(shape)
    return made


asarray = require = array


def concatenate(arrays: Iterable[ndarray]) -> ndarray:
    return array([number for each in arrays for number in _numbers(each)])


def _numbers(values: ndarray) -> list[Any]:
    return packed(_TYPE_CODES[values.dtype], bytes(values)).tolist()
