"""Numbers, sums of money and other values that have a shape of their own."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from sayso.apps.planning.mentions import Kind, Mention

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate([*_SMALL.split(), "seventeen", "eighteen", "nineteen"])} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 10**6, "billion": 10**9}

UNDER_10 = rf"(?:{'|'.join(_SMALL.split()[1:10])})\b"
UNDER_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -]{UNDER_10})?|{'|'.join(NUMBER_WORDS)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_CURRENCY = r"(?:dollars?|bucks?|euros?|pounds?|quid|usd|eur|gbp)\b"
SUM_WORD = rf"(?:{_SCALE}|{_CURRENCY})"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?"
_HALF = r"(?: and a half\b)?"
_NUMBER = re.compile(
    r"(?P<minus>(?<!\S)-|\bminus |\bnegative )?(?P<sign>[$€£¥] ?)?(?<![\w.:/])(?<!\d[,-])"
    rf"(?P<amount>(?:{_DIGITS}|{UNDER_100}|(?:half an?|an?)(?= {_SCALE})|(?=hundred\b|thousand\b)){_HALF}"
    rf"(?:[ -]?{_SCALE}{_HALF}(?:(?: and|,(?= \w+ hundred))?[ -]{UNDER_100})?){{0,6}}"
    rf"(?: point(?: (?:zero|oh|{UNDER_10})){{1,6}}(?: {_SCALE})?)?)(?<=\w)"
    rf"(?![\w/]|[.,:-]\d)(?:(?P<pence> (?:cents?|pence)\b)|(?P<unit> {_CURRENCY})"
    rf"(?:(?: and)? (?P<cents>\d\d?|{UNDER_100}) (?:cents?|pence))?)?",
    re.I | re.A,
)
_VAGUE_BEFORE = re.compile(r"\b(?:couple|few|several|many|quarters?|thirds?|point|thanks)(?: of)? $", re.I)
_VAGUE_AFTER = re.compile(
    r"[ -](?:something|odd|mill?|bn|trillion|lakhs?|crores?|thirds|quarters?|and an? (?:bit|quarter|third))\b", re.I
)
# "A grand piano" is no sum, and "two grand five" is no sure one.
_OTHER_GRAND = re.compile(
    r"grand (?!(?:a|and|or|to|for|on|in|at|of|from|each|per|the|is|was|will|would|max|back|budget|deposit|then|please"
    r"|instead|but|so|if|by|with|\w+ hundred)\b)[a-z]",
    re.I,
)
_CHANGING = re.compile(
    r"\b(?:(?<!where )from|change|move|set(?! aside)|update|raise|increase|switch)\b(?:(?! to | at )[^.,])*$", re.I
)
_A_THING = re.compile(r"\b(?:the|that|this|which|no|a|another)(?: \w+)? $", re.I)
_LOCAL = r"\(?\d{3,5}\)?[ .-]\d{3,4}(?:[ .-]?\d{3,4})?"
_SHAPES: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("url", re.compile(r"\bhttps?://[^\s<>\"]*[^\s<>\".,;:!?)]")),
    ("email", re.compile(r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")),
    # Two round numbers, as in "500-600", are a range.
    ("phone", re.compile(rf"(?<![\w$€£¥-])(?:\+\d[\d ()-]{{6,18}}\d|(?!\d+00.\d+00\b(?!.\d)){_LOCAL})(?![\w-])")),
)
_SPOKEN_EMAIL = re.compile(r"\b\w{1,40}(?: dot \w{1,40}){0,3} at \w{1,40}(?: dot [a-z]{2,20}){1,3}\b", re.I)
_CODE = re.compile(r"(?<![\w-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Za-z])[A-Za-z0-9][\w-]{1,62}[A-Za-z0-9](?![\w-])")
_NOT_A_CODE = re.compile(r"\d+(?:st|nd|rd|th|(?:-\d+)?k|[ap]m|-[a-z]{3,})", re.I)
_ALONE = re.compile(r"\b(?:(?:just|only) (?:for )?(?:me|myself)|(?:for|by) myself)\b(?! and)", re.I)


def spoken_number(text: str) -> Decimal:
    """Raises ValueError for words that make no one number, such as "two hundred and three hundred"."""
    total = part = Decimal(0)
    scale, place = 1, Decimal(1)
    for word in re.findall(r"[\d.]+|[a-z]+", re.sub(r"(?<=\d),", "", text.lower())):
        if word in _SCALES:
            scale, place = _SCALES[word], Decimal(1)
            if part >= (100 if scale < 1000 else 1000) or 0 < total <= (part or 1) * scale:
                raise ValueError(f"{text!r} is more than one number")
            part = (part or Decimal(1)) * scale
            if scale >= 1000:
                total, part = total + part, Decimal(0)
        elif word == "half":
            part += Decimal(scale) / 2
        elif word == "point":
            place /= 10
        else:
            part += Decimal(word) if word[0].isdigit() else NUMBER_WORDS.get(word, 0) * place
            place /= 10 if place < 1 else 1
    return total + part


def find_addresses(text: str) -> Iterator[Mention]:
    """Links, email addresses and telephone numbers."""
    for kind, pattern in _SHAPES:
        for found in pattern.finditer(text):
            yield Mention(kind, found[0], *found.span())
    for found in _SPOKEN_EMAIL.finditer(text):
        yield Mention("email", found[0].lower().replace(" dot ", ".").replace(" at ", "@"), *found.span(), -0.3)


def find_numbers(text: str) -> Iterator[Mention]:
    """Words that give no one number for sure, such as "a few hundred", give a mention with no value."""
    for found in _CODE.finditer(text):
        if not _NOT_A_CODE.fullmatch(found[0]):
            yield Mention("code", found[0], *found.span())
    said = [one for one in _NUMBER.finditer(text) if not (one[0].lower() == "one" and _A_THING.search(_before(one)))]
    unsure = {one for pair in pairwise(said) if _one_loose_sum(*pair) for one in pair}
    for found in said:
        amount = None if found in unsure else _amount(found)
        money = found["sign"] or found["unit"] or found["pence"] or (amount and "grand" in found[0].lower())
        yield Mention("money" if money else "number", amount, *found.span())
    for found in _ALONE.finditer(text):
        yield Mention("number", 1, *found.span(), -0.2)


def _before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - 60, 0) : found.start()]


def _amount(found: re.Match[str]) -> float | None:
    in_words = found[0][0].isalpha()
    if (in_words and _VAGUE_BEFORE.search(_before(found))) or _VAGUE_AFTER.match(found.string, found.end()):
        return None
    if "grand" in found[0].lower() and _OTHER_GRAND.search(found.string, found.start(), found.end() + 20):
        return None
    try:
        amount = spoken_number(found["amount"]) + spoken_number(found["cents"] or "") / 100
    except ValueError:
        return None
    amount = amount * (-1 if found["minus"] else 1) / (100 if found["pence"] else 1)
    return int(amount) if amount % 1 == 0 else float(amount)


def _one_loose_sum(first: re.Match[str], second: re.Match[str]) -> bool:
    """Whether two numbers are a choice, a range, or halves of one like "four fifty", which is 450 or 4.50."""
    gap = first.string[first.end() : second.start()].lower()
    link = gap.strip(", ")
    if gap in (" ", " oh ") or (gap == "-" and first[0].isalpha()):
        apart = re.fullmatch(r"\d{3,} .*|[^a-z]+ (?!\d{3}\b)[^a-z].*", f"{first[0]} {second[0]}".lower())
        return not apart and not second["sign"]
    low, high = _amount(first) or 0, _amount(second) or 0
    shares_scale = low * 10 < high and bool(re.search(rf"{_SCALE}$", second["amount"], re.I))
    if link in ("to", "-", "\u2013"):
        return shares_scale or (low < high <= low * 5 and not _CHANGING.search(_before(first)))
    if not link:
        return shares_scale and first[0].isalpha()
    return link in ("or", "or maybe") or (link == "and" and _before(first).lower().endswith("between "))
