"""Dates and times of day as people say them."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from sayso.apps.planning.mentions import Mention
from sayso.apps.planning.numbers import NUMBER_WORDS, SUM_WORD, UNDER_10, UNDER_100, spoken_number

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_DAYS = (
    {word: n for n, word in enumerate(_ORDINALS, 1)}
    | {f"twenty {word}": n for n, word in enumerate(_ORDINALS[:9], 21)}
    | {"thirtieth": 30, "thirty first": 31}
)

_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?)"
# "May" and "march" are also verbs: "we may first ask", "the second may work".
_NO_CLAUSE = r"(?!(?<=may) (?:be|i|we|not|have|need|work)\b)"
_NO_SUBJECT = r"(?!(?:(?<=\bi )|(?<=\b(?:we|he|it) )|(?<=\b(?:you|she) )|(?<=\bthey ))ma[yr])"
_NTH = rf"\d\d?(?:st|nd|rd|th)|{'|'.join(day.replace(' ', '[ -]') for day in _DAYS)}"
_SPOKEN_YEAR = rf"twenty (?=twenty|thirty){UNDER_100}|two thousand (?:and )?{UNDER_100}"
_YEAR = rf"(?:,? (?P<year>(?>(?:19|20)\d\d|{_SPOKEN_YEAR}))(?! {SUM_WORD}))?"
# A number is no day where it begins a time, a sum or a year: "April two thirty", "March twenty twenty seven".
_PLAIN_DAY = (
    rf"(?!{_SPOKEN_YEAR})(?>\d\d?|{UNDER_100}(?! (?!{_SPOKEN_YEAR}){UNDER_100}| of\b|[ -]{UNDER_10}))"
    rf"(?![:.]\d|,\d{{3}}\b| ?[ap]\.?m\b| o'?clock| {SUM_WORD}| (?:people|guests)\b)"
)
_DAY = rf"(?P<day>{_NTH}|\d\d?)"
_WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})"
_COUNT = rf"(?P<count>\d{{1,3}}|an?|{UNDER_100}) (?P<unit>day|week)s?"
_RECENT = timedelta(days=31)
"""A date with no year that passed longer ago than this means next year's."""


def _on_the_calendar(said: dict[str, str], today: date) -> date:
    day = _DAYS.get(said["day"].replace("-", " ")) or int(spoken_number(said["day"]))
    if not (named := said.get("month")):
        ahead = said.get("which") == "next" or (day < today.day and not said.get("which"))
        return date(today.year + (today.month + ahead > 12), (today.month + ahead - 1) % 12 + 1, day)
    month = int(named) if named.isdigit() else [name[:3] for name in MONTHS].index(named[:3]) + 1
    if year := said.get("year"):
        return date(int(spoken_number(re.sub("^twenty", "two thousand", year))), month, day)
    passed = today - _RECENT
    return date(passed.year + ((month, day) < (passed.month, passed.day)), month, day)


def _in_figures(said: dict[str, str], today: date) -> date:
    low, high = sorted((int(said["first"]), int(said["second"])))
    if low != high <= 12:
        raise ValueError("3/4 is in March or in April, by country")
    return _on_the_calendar(said | {"month": str(low), "day": str(high)}, today)


def _in_the_week(said: dict[str, str], today: date) -> date:
    """ "Next Friday" is in next week, and "Friday" is the first one after today."""
    ahead = WEEKDAYS.index(said["weekday"]) - today.weekday()
    which = said.get("week") or said.get("which") or ""
    days = {"next": ahead + 7, "this": ahead % 7, "last": ahead % 7 - 7}.get(which, ahead % 7 or 7)
    return today + timedelta(days)


def _counted(said: dict[str, str], today: date) -> date:
    return today + timedelta(int(spoken_number(said["count"]) or 1) * (7 if said["unit"] == "week" else 1))


def _end_of_month(said: dict[str, str], today: date) -> date:
    later = today.replace(day=1) + timedelta(64 if said.get("which") == "next" else 32)
    return later.replace(day=1) - timedelta(1)


def _unsure(said: dict[str, str], today: date) -> date:
    raise ValueError("People count this in different ways")


def _after(days: int) -> Callable[[dict[str, str], date], date]:
    return lambda _, today: today + timedelta(days)


_DATES = [
    (re.compile(rf"(?<![\w/-])(?:{pattern})(?![\w/])", re.I | re.A), read)
    for pattern, read in (
        (r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)", _on_the_calendar),
        (rf"(?:the )?(?P<day>{_NTH}) (?:of )?{_MONTH}{_NO_CLAUSE}(?! (?:{_NTH})\b){_YEAR}", _on_the_calendar),
        (rf"{_NO_SUBJECT}{_MONTH} (?:the )?(?P<day>{_NTH}|{_PLAIN_DAY}){_YEAR}", _on_the_calendar),
        (rf"(?:the )?{_DAY} (?:of )?{_MONTH}{_NO_CLAUSE}{_YEAR}", _on_the_calendar),
        (rf"(?:the )?{_DAY} (?:of )?(?P<which>this|next) month", _on_the_calendar),
        (
            rf"(?:the|on) (?P<day>{_NTH})(?= ?[^\w\s]|$| (?:at|to|and|for|in|from|until|till|through"
            r"|is|would|will|works|please|instead|then|if|with|around|after|so|but|i|we)\b)",
            _on_the_calendar,
        ),
        (rf"{_WEEKDAY},? (?:the )?(?!first|second|third)(?P<day>{_NTH})", _on_the_calendar),
        (r"(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>\d{4}))?", _in_figures),
        (rf"{_COUNT} from (?:now|today)", _counted),
        (r"(?:the )?day after tomorrow", _after(2)),
        (r"tomm?orr?ow", _after(1)),
        (r"yesterday", _after(-1)),
        (r"(?:later )?today|tonight|this (?:morning|afternoon|evening)", _after(0)),
        (rf"{_WEEKDAY},? (?:of )?(?P<week>this|next) week", _in_the_week),
        (rf"(?P<week>this|next) week,? (?:on )?{_WEEKDAY}", _in_the_week),
        (rf"{_WEEKDAY},? in (?:\w+ )?weeks?", _unsure),
        (rf"(?:(?P<which>this|next|last|coming) )?{_WEEKDAY}", _in_the_week),
        (rf"in {_COUNT}", _counted),
        (r"(?:the )?end of (?:the|(?P<which>this|next)) month", _end_of_month),
    )
]

# In "a week from Friday" and "the Friday after next", Friday is only where the counting starts.
_SHIFT_BEFORE = re.compile(
    rf"\b(?:(?<!for )(?<!-)(?:\d+|an?|{UNDER_100}) "
    r"(?:(?:day|week|fortnight|month)s? (?:before|after|from)|weeks?(?: on)?)|the (?:day|week) (?:before|after)) $",
    re.I,
)
_SHIFT_AFTER = re.compile(
    rf" (?:after next|last week|(?:next|last) year|or (?:two|so)|and {_COUNT})\b"
    rf"|(?:(?<=day)|(?<=morrow)) (?:week|(?:of|in) (?:{_MONTH}(?! \d)|\w+ month))\b",
    re.I,
)
_WEEKDAY_BEFORE = re.compile(rf"\b(?:(?:this|next|last|coming) )?{_WEEKDAY},? (?:on )?$", re.I)
_WEEKDAY_AFTER = re.compile(rf",? \(?(?:(?:which is |that's )?a )?{_WEEKDAY}\b(?!,? (?:the|\d|{_MONTH}))", re.I)
_TURNED_DOWN = re.compile(r"\b(?:not|forget|never ?mind|scratch)(?: on)? $", re.I)
_UNTIL = re.compile(
    rf" (?:to|until|till|through) (?:the )?((\d\d?)(?:st|nd|rd|th)?)\b(?![:.]\d| ?[ap]\.?m\b| (?:of )?{_MONTH})", re.I
)

_HOUR = rf"(?P<hour>\d\d?|{'|'.join(list(NUMBER_WORDS)[1:13])})"
_MINUTE = rf"(?:[:.](?P<minute>[0-5]\d)(?::00)?|[ -](?P<spoken>oh {UNDER_10}|(?!{UNDER_10}|zero){UNDER_100}))"
_PART = r"morning|afternoon|evening|night"
# "From five to six" is a range, and "for five after six" is a number of people.
_OFFSET = (
    r"(?:a )?(?P<offset>half|quarter|twenty(?:[ -]five)?|(?<!from )(?:five|ten)(?= to)"
    rf"|(?:\d\d?|{UNDER_100})(?= min| past)|(?<!for )(?:five|ten)(?= after))"
    r"(?P<unit> min(?:ute)?s?)? (?P<way>past|after|to) "
)
_CLOCK = re.compile(
    rf"(?<![\w:.$/])(?:(?P<before>{_PART}),? (?:at |around )?)?"
    rf"(?:{_OFFSET})?{_HOUR}{_MINUTE}?(?P<oclock> ?o['\" ]?clock)?"
    rf"(?: ?(?P<half>[ap])(?:\.m\.?|m\b| m\b)| (?:in the|at) (?P<after>{_PART})\b|(?![\w%]|[.,:/]\d))",
    re.I | re.A,
)
_NOON = re.compile(rf"\b(?:{_OFFSET})?(?:12 )?(?:noon|midday|(?P<midnight>midnight))\b", re.I)
_AT = re.compile(r"\b(?:at|around|until|till) $", re.I)
_ENDS_PHRASE = re.compile(
    rf" ?[^\w\s]|$| (?:on|for|to|in|and|with|about|regarding|this|next|today|tonight|tomorrow|please|instead"
    rf"|{'|'.join(WEEKDAYS)})\b",
    re.I,
)
_SUM = re.compile(rf"(?:(?: (?:to|or|and) | ?- ?|, (?=[a-z]))(?:[\d.]+|{UNDER_100}))? ?{SUM_WORD}| and a half\b", re.I)
_RANGE = re.compile(
    rf" ?(?:to|until|till|-) ?{_HOUR}{_MINUTE}?(?: ?(?P<half>[ap])\.?m| in the (?P<after>{_PART}))\b", re.I
)


def find_dates(text: str, today: date) -> Iterator[Mention]:
    """The fuller ways of saying a date come first. Words that name no real day give a mention with no value."""
    for pattern, read in _DATES:
        for found in pattern.finditer(text):
            day = None
            with suppress(ValueError, OverflowError):
                day = read({name: said.lower() for name, said in found.groupdict().items() if said}, today)
            day, start, end = (day, *found.span()) if read is _in_the_week else _with_weekday(day, found)
            if _SHIFT_BEFORE.search(text[:start][-50:]) or _SHIFT_AFTER.match(text, end):
                day = None
            yield Mention("date", day and day.isoformat(), start, end)
            if day and found.groupdict().get("month") and (until := _UNTIL.match(text, end)):
                with suppress(ValueError):
                    if (last := day.replace(day=int(until[2]))) > day:
                        yield Mention("date", last.isoformat(), *until.span(1))


def _with_weekday(day: date | None, found: re.Match[str]) -> tuple[date | None, int, int]:
    """A weekday beside a date is part of it. If the two disagree, nobody can tell which is meant."""
    text, (start, end) = found.string, found.span()
    named = found if "weekday" in found.groupdict() else _WEEKDAY_BEFORE.search(text, max(start - 30, 0), start)
    if not (named := named or _WEEKDAY_AFTER.match(text, end)):
        return day, start, end
    both = min(start, named.start()), max(end, named.end())
    if day and WEEKDAYS[day.weekday()] == named["weekday"].lower():
        return day, *both
    # "Not Friday, tomorrow" names two days.
    apart = "," in named[0] and _TURNED_DOWN.search(text[: both[0]][-20:])
    return (day, start, end) if apart else (None, *both)


def find_times(text: str) -> Iterator[Mention]:
    for found in _NOON.finditer(text):
        yield Mention("time", None if found["offset"] else "00:00" if found["midnight"] else "12:00", *found.span())
    at = 0
    while clock := _CLOCK.search(text, at):
        at = clock.end()
        if mention := _time(clock, text):
            yield mention


def _time(found: re.Match[str], text: str) -> Mention | None:
    hour, minute = int(spoken_number(found["hour"])), int(spoken_number(found["minute"] or found["spoken"] or ""))
    ranged = _RANGE.match(text, found.end())
    half = (found["half"] or found["after"] or found["before"] or "").lower()
    offset, way = (found["offset"] or "").lower(), (found["way"] or "").lower()
    introduced = _AT.search(text[: found.start()][-10:]) and _ENDS_PHRASE.match(text, found.end())
    certain = half or ranged or ":" in found[0] or found["oclock"] or offset in ("half", "quarter")
    likely = introduced or (found["spoken"] and minute % 15 == 0)
    # "At four fifty" is as likely a price.
    price = _SUM.match(text, found.end()) or (found["spoken"] and minute == 50)
    if hour > 23 or minute > 59 or not (certain or (likely and not price)):
        return None
    if way == "to" and offset in ("five", "ten") and not found["unit"] and (found["half"] or not introduced):
        # "Five to six pm" is 17:55 or a whole hour.
        return Mention("time", None, *found.span())
    guessed = not half and 1 <= hour <= 12 and not found["hour"].startswith("0")
    shift = {"half": 30, "quarter": 15}.get(offset) or int(spoken_number(offset))
    minutes = (hour * 60 + minute + (-shift if way == "to" else shift)) % (24 * 60)
    if half and hour <= 12:
        late = half not in ("a", "morning") and not (half == "night" and minutes % 720 < 240)
        minutes = minutes % 720 + 720 * late
    elif guessed and ranged:
        # "8 to 9 pm" starts at the last eight o'clock before its end.
        late = (ranged["half"] or ranged["after"]).lower() not in ("a", "morning")
        ends = (int(spoken_number(ranged["hour"])) % 12 + 12 * late) * 60 + 59
        minutes = (ends - (ends - minutes) % 720) % (24 * 60)
    elif guessed:
        # With no am or pm, the waking hours are meant.
        evening = re.search(r"\b(?:tonight|evening|dinner)\b", text, re.I)
        minutes += 720 * (hour < 12 and (hour < 8 or bool(evening)) and not re.search(r"\bmorning\b", text, re.I))
    return Mention("time", f"{minutes // 60:02}:{minutes % 60:02}", *found.span(), -0.4 * guessed)
