"""Rates as a setting states them, such as `20/second; 600/minute` or `5 per 10 seconds`."""

import re
from typing import NamedTuple

_DAY = 24 * 3600
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": _DAY, "month": 30 * _DAY, "year": 360 * _DAY}
_RATE = re.compile(rf"([0-9]+)\s*(?:/|per)\s*([0-9]*)\s*({'|'.join(_SECONDS)})s?")


class Rate(NamedTuple):
    amount: int
    seconds: int
    text: str


def parse_rates(text: str) -> list[Rate]:
    rates = []
    for part in re.split("[,;|]", text.lower()):
        if not (found := _RATE.fullmatch(part.strip())) or not int(found[1]):
            raise ValueError(f"{text!r} is not a rate. Write one such as 600/minute or 20/second")
        amount, units, unit = int(found[1]), int(found[2] or 1) or 1, found[3]
        rates.append(Rate(amount, units * _SECONDS[unit], f"{amount} per {units} {unit}"))
    return rates
