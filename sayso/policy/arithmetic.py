"""Arithmetic as people do it. JSON has one kind of number, where CEL has three that do not mix.

CEL's own `200 * 3.5` is an error, its `50099 / 100` is 500, and its `0.1 + 0.2` is more than 0.3.
"""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import product
from math import trunc
from typing import Any

from cel_expr_python import cel

WHOLE_DIVISION = "div"
"""Division where only a whole number will do, as in a list's index."""

_T = cel.Type
_NUMBERS = (_T.INT, _T.UINT, _T.DOUBLE)
_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": lambda left, right: left - right * trunc(left / right),
    WHOLE_DIVISION: lambda left, right: Fraction(trunc(left / right)),
}
_TIME, _SPAN = _T.TIMESTAMP, _T.DURATION
_NOT_NUMBERS = {
    "+": [
        (_TIME, _SPAN, _TIME),
        (_SPAN, _TIME, _TIME),
        *((one, one, one) for one in (_SPAN, _T.STRING, _T.BYTES, _T.LIST)),
    ],
    "-": [(_TIME, _SPAN, _TIME), (_TIME, _TIME, _SPAN), (_SPAN, _SPAN, _SPAN)],
}
"""What else CEL adds and subtracts: the types of the two operands, and of the answer."""


def functions() -> list[cel.FunctionDecl]:
    """One for each operator, named by its sign. The library does not let its own operators be replaced."""
    declared = []
    for sign, operation in _OPERATIONS.items():
        ways: list[tuple[Any, ...]] = [
            (*pair, _T.DYN, partial(_calculate, sign)) for pair in product(_NUMBERS, repeat=2)
        ]
        ways += [(*types, operation) for types in _NOT_NUMBERS.get(sign, ())]
        overloads = [
            cel.Overload(f"{sign}{number}", answer, [left, right], impl=how)
            for number, (left, right, answer, how) in enumerate(ways)
        ]
        declared.append(cel.FunctionDecl(sign, overloads))
    return declared


def _calculate(sign: str, left: float, right: float) -> float:
    """Exact, on the numbers as they are written. Integers give an integer whenever the answer is one."""
    if right == 0 and sign in ("/", "%", WHOLE_DIVISION):
        raise ValueError("division by zero")
    exact = _OPERATIONS[sign](_as_written(left), _as_written(right))
    of_integers = isinstance(left, int) and isinstance(right, int)
    return int(exact) if exact.denominator == 1 and (of_integers or sign == WHOLE_DIVISION) else float(exact)


def _as_written(number: float) -> Fraction:
    return Fraction(repr(number) if isinstance(number, float) else number)
