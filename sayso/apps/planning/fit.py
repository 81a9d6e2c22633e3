"""How well a mention suits a slot. Scores add up like log-odds: 0 is even, and 3 is nearly sure."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.embedding import Embedder
from sayso.apps.planning.english import (
    DETERMINERS,
    ENDS,
    EXAMPLES,
    FUNCTION_WORDS,
    PEOPLE,
    PREPOSITIONS,
    STARTS,
    STREETS,
    TALK,
    VERBS,
    stem,
    stems,
)
from sayso.apps.planning.mentions import Kind, Mention, Token
from sayso.apps.planning.numbers import NUMBER_WORDS
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.slots import Role, Slot, Sort

# What a slot of each kind can take, and how likely that is before anything else is known.
TAKES: dict[Kind, dict[Kind, float]] = {
    "date": {"date": 1.6},
    "time": {"time": 1.8},
    "number": {"number": 0.3, "money": -0.5},
    "money": {"money": 2.2, "number": -0.2},
    "email": {"email": 2.5},
    "phone": {"phone": 2.2},
    "url": {"url": 2.2},
    "code": {"code": 1.2, "number": -0.8, "phone": -0.8},
    "name": {"name": 0.3, "code": -0.5, "email": -0.5},
    "text": {"text": 0.0, "name": -1.2},
    "choice": {"choice": 1.6},
    "flag": {"flag": 1.6},
}
_LEADS: dict[Sort, dict[str, float]] = {
    "city": {"in": 0.9, "near": 0.6, "around": 0.6, "to": 0.3, "from": 0.3, "at": -0.2, "by": -1, "with": -1},
    "place": {"to": 0.5, "at": 0.5, "in": 0.3, "from": 0.3, "by": -1, "with": -1},
    "person": {"to": 0.5, "with": 0.5, "for": 0.4, "by": 0.5, "from": 0.3, "of": 0.3, "in": -1, "at": -0.8, "on": -1},
    "thing": {"at": 0.4, "for": 0.2, "to": 0.2, "with": 0.1, "in": -0.6, "by": -1, "from": -0.4, "on": -0.4},
}
_WANTS = {
    "date": re.compile(r"\b(?:when|date|day)\b", re.I),
    "time": re.compile(r"\b(?:when|time)\b", re.I),
    "number": re.compile(r"\bhow (?:many|long)\b|\bnumber of\b", re.I),
    "money": re.compile(r"\bhow much\b|\bamount\b", re.I),
    "city": re.compile(r"\b(?:where|city|area|location)\b", re.I),
    "place": re.compile(r"\b(?:where|address|destination)\b", re.I),
    "person": re.compile(r"\b(?:who|whom|whose|name)\b", re.I),
    "thing": re.compile(r"\b(?:name|called)\b", re.I),
}
_REJECTED = re.compile(
    r"(?:\bnot|n't|\binstead of|\brather than)(?: (?:on|at|for|in|to|the|from|do|want))* $"
    r"|(?:^|[.,] )(?:forget|never ?mind|scratch) $|\b(?:except(?: for)?|other than|(?:any|every)\w+ but) $",
    re.I,
)
_NO_GOOD = re.compile(
    r" (?:is(?:n't| not| no) (?:good|right|possible)|(?:does|wo|will)(?:n't| not) (?:work|suit))\b", re.I
)
_PRICING = stems("charge quote cost pay spend put than worth")
_COUNTED = PEOPLE | stems("minute hour day night week month year time item piece unit")
_DUTY = stems("need has have got forget remember remind")
_CHANGING = re.compile(r"\b(?:chang|switch|updat|mov|push|bump)\w*\b[^,.]*$", re.I)


def likeness(slot: Slot, mention: Mention, profile: Profile, embedder: Embedder) -> float:
    """From the words themselves, wherever they stand."""
    score = TAKES[slot.kind][mention.kind]
    if slot.kind == "code" and mention.kind == "number":
        # A long number, or one that fits the pattern, is no count.
        return score + 1.2 * ("pattern" in slot.schema) + 0.7 * (mention.end - mention.start > 3)
    if slot.kind == "money" and mention.kind == "number":
        return score + 1.2 * isinstance(mention.value, float)
    if slot.kind == "number" and mention.kind == "money":
        return score + (1.7 if slot.schema.get("type") == "number" else -2)
    if mention.kind != "name" or slot.kind != "name":
        return score
    return score + _name_likeness(slot, mention.value, profile, embedder)


@lru_cache(maxsize=20_000)
def _name_likeness(slot: Slot, name: str, profile: Profile, embedder: Embedder) -> float:
    said = re.findall(r"[\w']+", name.lower())
    if all(
        stem(word) in profile.vocabulary | profile.slot_words
        or word in FUNCTION_WORDS
        or word.isdigit()
        or word in NUMBER_WORDS
        for word in said
    ):
        return -2.0 if name[0].isupper() else -4.0
    if len(said) > 1 and stem(said[0]) in profile.verbs | profile.head | (
        slot.own | profile.nouns if name[0].islower() else set()
    ):
        return _name_likeness(slot, name.split(None, 1)[-1] if " " in name else said[-1], profile, embedder) - (
            1.5 if name[0].islower() else 0.8
        )
    last = name.split()[-1]
    if last.islower() and stem(last) in profile.nouns and last != name:
        # In "the Americo event" and "a cheap restaurant", the last word is what the thing is.
        return _name_likeness(slot, name.removesuffix(last).strip() or last, profile, embedder) - (
            0.3 if name.islower() else 1.5
        )
    vector, label = embedder.embed([name.lower(), slot.label])
    city, person = (float(_centre(sort, embedder) @ vector) for sort in ("city", "person"))
    street = said[0][0].isdigit() and bool(STREETS.intersection(said))
    if slot.sort == "city":
        return float(np.clip(8 * (city - 0.42), -2, 1.6)) - 0.5 * max(0, len(said) - 2) - 2 * street
    if slot.sort == "person":
        mixed = (name[0].isupper() != last[0].isupper()) + 1.5 * bool("and" in said or re.search(r"[,\d]", name))
        return float(np.clip(5 * (person - 0.35), -1, 1.2)) - 5 * max(0, city - 0.5) - 2 * street - mixed
    if slot.sort == "place":
        return 0.3 + 1.0 * street - 3 * max(0, person - 0.5) - 4 * max(0, city - 0.5) * (len(said) < 3)
    return (
        2.5 * (float(label @ vector) - 0.1)
        - (7 if len(said) < 3 else 2) * max(0, city - 0.5)
        - 1.0 * (street and said[-1] in STREETS)
    )


@lru_cache
def _centre(sort: str, embedder: Embedder) -> np.ndarray:
    centre = embedder.embed(EXAMPLES[sort].lower().split(", ")).mean(axis=0)
    return np.asarray(centre / np.linalg.norm(centre))


def setting(slot: Slot, mention: Mention, reading: Reading, question: Reading | None, profile: Profile) -> float:
    """From the words around it, and the question that it answers."""
    begins = reading.slips.get(mention.start, mention.start)
    begins = reading.hesitations.get(begins, begins)
    start, end = reading.sentence_at(begins)[0], reading.sentence_at(mention.start)[1]
    before, after = reading.between(start, begins)[:-9:-1], reading.between(mention.end, end)[:4]
    if after and after[0].text == "-":
        after = after[1:]
    score = _labelled(slot, mention, reading, before, after)
    rejected = _REJECTED.search(reading.text[: mention.start][-40:]) or _NO_GOOD.match(reading.text, mention.end)
    if rejected and mention.kind != "flag":
        score -= 5
    if role := _role(mention, reading, before):
        # Where there is one such slot, "from Thursday to Friday" changes it.
        replaced = role == "start" and not slot.rivalled and after and after[0].low == "to"
        score += (
            -2.0 * bool(replaced) if not slot.role else 1.5 if role == slot.role else -2.0 if slot.rivalled else -0.7
        )
    elif slot.role == "end" and slot.kind in ("date", "time") and slot.rivalled:
        score -= 0.3
    lead = next((token for token in before[:3] if token.low not in DETERMINERS), None)
    if (
        slot.kind == "name"
        and reading.text.islower()
        and lead
        and lead.low in PREPOSITIONS
        and (before[0].low not in ("a", "an"))
    ):
        # With no capitals to go by, "to alder apartments" is likelier a name than a name and its kind.
        score += 1.2 * (" " in str(mention.value) and stem(str(mention.value).split()[-1]) in slot.marks)
    if mention.kind == "number":
        score += _counting(slot, lead, after, profile)
    elif slot.kind == "name" and lead:
        if lead.low.isdigit() and len(before) > 1 and before[1].stem in profile.verbs:
            lead = before[1]
        score += (
            1.0
            if lead.stem in profile.verbs | (profile.head if len(before) == 1 else set())
            else _LEADS[slot.sort].get(lead.low, 0)
        )
        if (
            lead.low in ("called", "named", "titled")
            and (slot.required or "name" in slot.label.lower())
            and slot.sort in ("thing", "person")
        ):
            score += 1.0
    elif slot.kind == "text" and mention.kind == "text":
        score += _introduced(slot, before, profile)
    return score + (_answering(slot, question) if question else 0)


def _labelled(slot: Slot, mention: Mention, reading: Reading, before: Sequence[Token], after: Sequence[Token]) -> float:
    """ "The table is 4", "Rosa's restaurant"."""
    if slot.kind == "flag":
        return 0
    others = [one for one in reading.mentions if one.kind == mention.kind != "text" and one.quality >= 0]
    best = 0.0
    for tokens, weight, reach in ((before, 1.5, 5), (after, 1.1, 2)):
        if mention.kind == "number" and slot.kind == "number":
            weight *= 0.6
        for token in tokens[:reach]:
            if token.text == "," or any(one.overlaps(token.start, token.end) for one in others):
                break
            if token.stem in slot.marks:
                best = max(best, weight)
                break
            # "A restaurant in Albany" does not name the restaurant.
            apart = token.low in PREPOSITIONS - {"of", "to", "as"} and (slot.kind == "name" or tokens is after)
            weight *= 0.3 if apart else 0.9 if token.low in FUNCTION_WORDS or not token.is_word else 0.6
    return best


def _role(mention: Mention, reading: Reading, before: Sequence[Token]) -> Role | None:
    others = [one for one in reading.mentions if one.kind == mention.kind and one.quality >= 0]
    moment = mention.kind in ("date", "time")
    for at, token in enumerate(before):
        if any(one.overlaps(token.start, token.end) for one in others):
            break
        earlier = before[at + 1].stem if at + 1 < len(before) else ""
        near = all(one.low in DETERMINERS for one in before[:at])
        if token.low in ("to", "into", "-") and near:
            changing = _CHANGING.search(reading.text[: token.start][-50:])
            if not changing and (token.low != "-" or moment):
                return "end"
        elif token.low == "from":
            if near or not moment:
                return "start" if at < 3 else None
        elif (token.low in ("in", "out") and earlier == "check") or token.low in ("check-in", "check-out"):
            return "start" if token.low.endswith("in") else "end"
        elif token.low == "for" and near and earlier in STARTS and not moment:
            return "end"
        elif (head := stem(token.low.split("-")[0])) in STARTS | ENDS and (moment or at < 3):
            return "start" if head in STARTS else "end"
        elif token.low == "to" and mention.kind == "choice" and at < 4:
            return "end"
    following = reading.between(mention.end, mention.end + 8)[:1]
    leads_on = following and following[0].low in ("to", "until", "till", "through")
    return "start" if leads_on and any(0 < one.start - following[0].end < 6 for one in others) else None


def _counting(slot: Slot, lead: Token | None, after: Sequence[Token], profile: Profile) -> float:
    """What a number counts is said just after it."""
    units: list[str] = []
    for token in after[:3]:
        if token.low == "of" and not units:
            continue
        if token.low != "us" and (token.low in FUNCTION_WORDS or not token.is_word):
            break
        units.append(token.stem)
    if slot.kind == "code" and lead and (lead.low in ("#", "number", "id") or lead.stem in slot.marks):
        return 1.0
    if slot.kind == "money" and _COUNTED.intersection(units[:1]):
        return -5
    if slot.kind == "money" and lead and lead.stem in _PRICING:
        return 1.0
    if slot.kind != "number":
        return -1.5 if units and not slot.marks.intersection(units) and units[0] not in TALK else 0
    if slot.marks.intersection(units) or (slot.counts_people and PEOPLE.intersection(units)):
        return 2.5
    if units and not slot.rivalled and profile.nouns.intersection(units):
        return 0.5
    if units and units[0] not in (stem("please"), stem("instead"), stem("today"), stem("tomorrow"), "next", "total"):
        return 1.0 if "quantiti" in slot.marks else -2.5
    return 1.2 if lead and lead.low in ("for", "of") and slot.counts_people else 0


def _introduced(slot: Slot, before: Sequence[Token], profile: Profile) -> float:
    """ "A task to call the florist" gives the task its title, and "because" gives a reason."""
    lead = before[0].low if before else ""
    headline = bool(slot.own & {"titl", "subject", "summari", "name"})
    if lead in ("called", "named", "titled", "entitled"):
        return 1.0 if headline else -1.0
    if lead in ("saying", "says", "say", "because"):
        return -0.5 if headline else 0.7
    if lead in ("about", "regarding") and slot.own & {"topic", "subject", "agenda"}:
        return 2.3
    if lead == "to" and headline and _DUTY.intersection(token.stem for token in before[1:3]):
        return 2.3
    if lead not in ("to", "about", "regarding", "that", "for"):
        return 0
    for token in before[1:6]:
        if token.stem in profile.nouns or (token.stem in profile.verbs and token.stem not in VERBS):
            return (1.7 if lead == "for" else 2.3) + 0.2 * headline - 0.6 * (token is not before[1])
        if token.low == "to":
            break
    return 0


@lru_cache(maxsize=20_000)
def _answering(slot: Slot, question: Reading) -> float:
    best = 0.0
    for start, end in question.questions:
        text = question.text[start:end]
        said = {token.stem for token in question.between(start, end)}
        said |= {f"check{way.lower()}" for way in re.findall(r"check\w*[ -](in|out)\b", text, re.I)}
        wants = _WANTS.get(slot.sort if slot.kind == "name" else slot.kind)
        wanted = bool(wants and wants.search(text))
        score = 0.7 * wanted + 1.0 * bool(said & slot.marks or (slot.counts_people and said & PEOPLE))
        if slot.role and slot.rivalled and wanted:
            starts, ends = bool(said & STARTS), bool(said & ENDS or re.search(r"\b(?:to\W*$|going|head\w*)", text))
            score += 0 if starts == ends else 1.0 if starts == (slot.role == "start") else -1.2
        best = max(best, score, key=abs)
    return best
