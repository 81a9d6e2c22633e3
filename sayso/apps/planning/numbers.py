"""Numbers, sums of money and other values that have a shape of their own."""

import re
from collections.abc import Iterator
from decimal import Decimal

from sayso.apps.planning.mentions import Kind, Mention

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate([*_SMALL.split(), "seventeen", "eighteen", "nineteen"])} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 1_000_000}

_UNDER_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(_SMALL.split()[1:10])}))?|{'|'.join(NUMBER_WORDS)})\b"
)
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?"
_NUMBER = re.compile(
    rf"(?P<minus>(?<!\S)-|\bminus |\bnegative )?(?P<sign>[$€£¥] ?)?(?<![\w.:/])(?<!\d[,-])"
    rf"(?P<amount>{_DIGITS}(?: ?{_SCALE})?"
    rf"|(?:a(?= {_SCALE})|{_UNDER_100})(?: {_SCALE}(?:(?:,| and)? {_UNDER_100})?){{0,4}})"
    r"(?![\w/]|[.,:-]\d)(?P<unit> (?:dollars?|bucks?|euros?|pounds?|quid|usd|eur|gbp)\b)?"
    rf"(?(unit)(?: and (?P<cents>\d\d?|{_UNDER_100}) (?:cents?|pence))?)",
    re.I | re.A,
)
_SHAPES: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("url", re.compile(r"\bhttps?://[^\s<>\"]*[^\s<>\".,;:!?)]")),
    ("email", re.compile(r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")),
    ("phone", re.compile(r"(?<![\w-])(?:\+\d[\d ()-]{6,18}\d|\(?\d{3,5}\)?[ .-]\d{3,4}(?:[ .-]?\d{3,4})?)(?![\w-])")),
)
_SPOKEN_EMAIL = re.compile(r"\b\w{1,40}(?: dot \w{1,40}){0,3} at \w{1,40}(?: dot [a-z]{2,20}){1,3}\b", re.I)
_CODE = re.compile(r"(?<![\w-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Za-z])[A-Za-z0-9][\w-]{1,62}[A-Za-z0-9](?![\w-])")
_NOT_A_CODE = re.compile(r"\d+(?:st|nd|rd|th|k|[ap]m|-[a-z]{3,})", re.I)
_ALONE = re.compile(r"\b(?:(?:just|only) (?:for )?(?:me|myself)|(?:for|by) myself)\b(?! and)", re.I)


def spoken_number(text: str) -> Decimal:
    total = part = Decimal(0)
    for word in re.findall(r"[\d.]+|[a-z]+", re.sub(r"(?<=\d),", "", text.lower())):
        if word in _SCALES:
            part = (part or 1) * Decimal(_SCALES[word])
            if _SCALES[word] >= 1000:
                total, part = total + part, Decimal(0)
        else:
            part += Decimal(word) if word[0].isdigit() else NUMBER_WORDS.get(word, 0)
    return total + part


def find_addresses(text: str) -> Iterator[Mention]:
    """Links, email addresses and telephone numbers."""
    for kind, pattern in _SHAPES:
        for found in pattern.finditer(text):
            yield Mention(kind, found[0], *found.span())
    for found in _SPOKEN_EMAIL.finditer(text):
        yield Mention("email", found[0].lower().replace(" dot ", ".").replace(" at ", "@"), *found.span(), -0.3)


def find_numbers(text: str) -> Iterator[Mention]:
    for found in _CODE.finditer(text):
        if not _NOT_A_CODE.fullmatch(found[0]):
            yield Mention("code", found[0], *found.span())
    for found in _NUMBER.finditer(text):
        amount = spoken_number(found["amount"]) + spoken_number(found["cents"] or "") / 100
        amount *= -1 if found["minus"] else 1
        money = found["sign"] or found["unit"] or found["amount"].lower().endswith("grand")
        if found[0].lower() == "one" and re.search(
            r"\b(?:the|that|this|which|no|a|another)(?: \w+)? $", text[: found.start()][-30:], re.I
        ):
            continue
        yield Mention("money" if money else "number", int(amount) if amount % 1 == 0 else float(amount), *found.span())
    for found in _ALONE.finditer(text):
        yield Mention("number", 1, *found.span(), -0.2)
