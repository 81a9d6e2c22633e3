from datetime import date

import pytest

from sayso.apps.planning.reading import read
from sayso.apps.planning.talk import Tool, Utterance


def values(text, kind, today=date(2026, 6, 3)):
    return [one.value for one in read(Utterance(number=1, speaker="", text=text), today).mentions if one.kind == kind]


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("Friday", "2026-06-05"),
        ("Wednesday", "2026-06-10"),
        ("this Wednesday", "2026-06-03"),
        ("next Friday", "2026-06-12"),
        ("Monday next week", "2026-06-08"),
        ("the day after tomorrow", "2026-06-05"),
        ("in two weeks", "2026-06-17"),
        ("the 2nd", "2026-07-02"),
        ("the twenty-first of this month", "2026-06-21"),
        ("Saturday, Sept. 12th", "2026-09-12"),
        ("Friday the 12th", "2026-06-12"),
        ("next Friday 19th", "2026-06-19"),
        ("June 19th, a Friday", "2026-06-19"),
        ("tomorrow, Thursday", "2026-06-04"),
        ("14 February", "2027-02-14"),
        ("May 30", "2026-05-30"),
        ("March 1, 2028", "2028-03-01"),
        ("25/12", "2026-12-25"),
        ("2026-11-02", "2026-11-02"),
        ("april two", "2027-04-02"),
        ("the twenty second of january", "2027-01-22"),
        ("fifth april", "2027-04-05"),
        ("march twenty", "2027-03-20"),
        ("march twenty one", "2027-03-21"),
        ("march twenty first", "2027-03-21"),
        ("july four twenty twenty eight", "2028-07-04"),
        ("the first of july two thousand and thirty", "2030-07-01"),
        ("the fifth of july two of us", "2026-07-05"),
        ("July 5, 2000 dollars", "2026-07-05"),
        ("5th July 2 adults", "2026-07-05"),
        ("twenty one days from now", "2026-06-24"),
        ("a week from today", "2026-06-10"),
        ("a stay for three days from Friday", "2026-06-05"),
    ],
)
def test_dates_are_counted_from_the_day_of_the_talk(said, day):
    assert values(f"It is for {said}.", "date") == [day]


def test_a_day_that_is_turned_down_is_not_checked_against_the_next():
    assert values("Not Friday, tomorrow.", "date") == ["2026-06-04", "2026-06-05"]


def test_dates_cross_the_new_year():
    assert values("the 2nd, or December 30", "date", date(2026, 12, 31)) == ["2026-12-30", "2027-01-02"]


@pytest.mark.parametrize(
    "said",
    [
        "June 31st",
        "Friday the 13th",
        "Friday 13th",
        "Friday the thirteenth suits me",
        "next Friday, June 13th",
        "Friday 13/6",
        "Friday the 13th of next month",
        "June 13th (Friday)",
        "tomorrow, Friday",
        "3/4",
        "2026-13-01",
        "the second option",
        "these 2 may be late",
        "june thirty one",
        "march twenty twenty seven",
        "april two thirty",
        "may one of us come",
        "the second may work",
        "we may first need a quote",
        "in march two people left",
        "in june 20 thousand came",
        "a week on Friday",
        "two weeks from tomorrow",
        "two days before June 18th",
        "the day before yesterday",
        "the Friday after next",
        "the first Monday in July",
        "the second Tuesday of next month",
        "Friday in two weeks",
        "Friday last week",
        "tomorrow week",
        "July 3rd next year",
        "in two weeks and three days",
        "in a day or two",
    ],
)
def test_no_date_is_guessed(said):
    assert values(said, "date") == []


@pytest.mark.parametrize(
    ("said", "time"),
    [
        ("7pm", "19:00"),
        ("12 a.m.", "00:00"),
        ("18:45", "18:45"),
        ("06:30", "06:30"),
        ("half past five in the evening", "17:30"),
        ("quarter to 12 in the morning", "11:45"),
        ("quarter to 1 in the afternoon", "12:45"),
        ("morning 10:45", "10:45"),
        ("noon", "12:00"),
        ("at 3", "15:00"),
        ("six thirty", "18:30"),
        ("at two thirty-five", "14:35"),
        ("nine oh five am", "09:05"),
        ("four fifty pm", "16:50"),
        ("at twenty five past six", "18:25"),
        ("at five to six", "17:55"),
        ("five minutes to six pm", "17:55"),
        ("10 past 6 pm", "18:10"),
    ],
)
def test_times(said, time):
    assert values(f"Come {said}", "time") == [time]


@pytest.mark.parametrize(
    ("said", "times"),
    [
        ("from five to six pm", ["17:00", "18:00"]),
        ("from ten to two pm", ["10:00", "14:00"]),
        ("eight to nine in the evening", ["20:00", "21:00"]),
        ("5-6 am", ["05:00", "06:00"]),
        ("five to six pm", []),
        ("at ten to eleven am", []),
        ("ten to two in the afternoon", []),
        ("ten to noon", []),
    ],
)
def test_a_range_gives_both_its_ends_and_what_may_be_one_gives_no_time(said, times):
    assert values(f"Come {said}.", "time") == times


@pytest.mark.parametrize(
    ("said", "amount"),
    [
        ("$1,250.50", 1250.5),
        ("€2.5k", 2500),
        ("two thousand three hundred and five bucks", 2305),
        ("a hundred euros", 100),
        ("12 dollars and fifty cents", 12.5),
        ("-$40", -40),
        ("a grand", 1000),
        ("a grand and a half", 1500),
        ("half a million dollars", 500_000),
        ("two point two five million euros", 2_250_000),
        ("hundred and fifty quid", 150),
        ("$2 billion", 2_000_000_000),
        ("fifty cents", 0.5),
    ],
)
def test_sums(said, amount):
    assert values(f"It was {said}.", "money") == [amount]


def amounts(text):
    return [value for kind in ("money", "number", "time", "phone", "code") for value in values(text, kind)]


@pytest.mark.parametrize(
    ("said", "numbers"),
    [
        ("Cap it at 5k", [5000]),
        ("Cap it at two and a half thousand", [2500]),
        ("Cap it at fifteen hundred", [1500]),
        ("Cap it at two hundred and fifty thousand", [250_000]),
        ("Order half a dozen", [6]),
        ("Invite a hundred, two of them vegan", [100, 2]),
        ("Change it from 500 to 600", [500, 600]),
        ("Move table 4 to 5", [4, 5]),
        ("Refund order 5521 forty dollars", [40, 5521]),
        ("Give him two grand back", [2000]),
        ("Hire a grand piano", []),
        ("Thanks a million", []),
    ],
)
def test_numbers_as_they_are_spoken(said, numbers):
    assert amounts(said) == numbers


@pytest.mark.parametrize("lead", ["Set the budget to", "Cap it at"])
@pytest.mark.parametrize(
    "said",
    [
        "four fifty",
        "nineteen ninety-nine",
        "twelve dollars fifty",
        "a couple of hundred",
        "a few thousand dollars",
        "three quarters of a million",
        "twenty something",
        "5 lakh",
        "500 or 600",
        "five or six hundred",
        "5 to 6 thousand",
        "$500 to $600",
        "500-600",
        "5-6k",
        "five, six hundred",
        "two grand five",
        "between 500 and 600",
        "between two hundred and three hundred",
        "1 500 euros",
    ],
)
def test_no_sum_is_guessed(lead, said):
    assert amounts(f"{lead} {said}.") == []


@pytest.mark.parametrize(
    ("field", "said", "value"),
    [
        ({"amount": {"type": "integer", "description": "In cents"}}, "$19.99", 1999),
        ({"amount": {"type": "string"}}, "$20", "20"),
        ({"at": {"type": "string", "format": "time"}}, "3 pm", "15:00:00"),
        ({"seats": {"enum": ["1", "2", "3"]}}, "three people", "3"),
        ({"size": {"enum": ["EXTRA_LARGE", "SMALL"]}}, "an extra-large one", "EXTRA_LARGE"),
        ({"gift": {"enum": ["True", "False"]}}, "me, not as a gift", "False"),
        ({"to": {"anyOf": [{"format": "email"}, {"type": "null"}]}}, "jo at example dot com", "jo@example.com"),
    ],
)
async def test_a_value_is_written_as_its_schema_wants(start, field, said, value):
    tool = Tool("createVoucher", "Create a voucher", {"properties": field, "required": list(field)})
    [call] = await start([tool]).say(f"Create a voucher for {said}.")
    assert list(call.arguments.values()) == [value]
