"""Everyday talk, against the demo's wedding contract and an office's tools. The cases are model-labelled."""

import pytest

THURSDAY, FRIDAY, TUESDAY = "2026-06-04", "2026-06-05", "2026-06-09"
BAKERY, BOOKED = "Please book Rosie's Bakery for the cake at $450.", ("Rosie's Bakery", "cake", 450)
TASK, CALL = "Create a task to call the caterer by Thursday.", ("call the caterer", THURSDAY)
LAURA, INVITED = "Add Laura Chen to the guest list.", ("Laura Chen",)
REFUND, REFUNDED = "Refund order 5521 for $40.", ("5521", 40)
FLOWERS, CAKE = "Set the flowers budget to 2,400 dollars.", "Set the cake budget to 600 dollars."


class Spoken(str):
    """Equal whatever the letter case, which dictation loses."""

    __hash__ = None

    def __eq__(self, other):
        return self.casefold() == str(other).casefold()


@pytest.fixture(params=["two speakers", "one speaker", "dictated"])
def after(request, start, wedding, office):
    """The values of the calls that stand after some lines, which a slash separates."""
    borrowed = [tool for tool in office if tool.name in ("refundOrder", "cancelOrder", "sendEmail", "scheduleMeeting")]
    talk = start([*wedding, *borrowed])

    async def values(lines):
        for line in lines.split(" / "):
            speaker = "Ben" if request.param == "two speakers" and len(talk.turns) % 2 else "Ana"
            await talk.say(line.lower().rstrip(".") if request.param == "dictated" else line, speaker)
        return [
            tuple(Spoken(one) if isinstance(one, str) else one for one in call) for call in await talk.values_after()
        ]

    return values


@pytest.mark.parametrize(
    ("lines", "values"),
    [
        (f"{BAKERY} / Let's cap the flowers at 600 bucks. / no, make it 800", BOOKED),
        (f"{BAKERY} / The parking there is 20 a day. / no, make it 30", BOOKED),
        (f"{BAKERY} / My sister paid 600 for hers. / Sorry, I meant 700.", BOOKED),
        (f"{BAKERY} / Can you dim the lights to 40? / Actually, make that 60.", BOOKED),
        (f"{BAKERY} / The parking is 20, right? / No, 30.", BOOKED),
        (f"{BAKERY} / No need to cancel the bakery.", BOOKED),
        (f"{BAKERY} / Actually the band wants 900.", BOOKED),
        (f"{BAKERY} / Cancel the band.", BOOKED),
        (f"{BAKERY} / Don't cancel the bakery.", BOOKED),
        (f"{BAKERY} / Did they cancel the bakery?", BOOKED),
        (f"{BAKERY} / I'll never forget that cake.", BOOKED),
        (f"{TASK} / We need to invite Sam Okafor. / forget that", CALL),
        (f"{TASK} / Shall we get lunch? / Actually, never mind.", CALL),
        (f"{TASK} / Actually I'm at the dentist on Monday.", CALL),
        (f"{TASK} / Sorry, my mother arrives on Friday.", CALL),
        (f"{TASK} / The match is on Saturday. / No, Sunday.", CALL),
        (f"{TASK} / Forget the weather, it will be fine.", CALL),
        (f"{TASK} / Cancel the caterer.", CALL),
        (f"{BAKERY} / Book DJ Marco for the music instead.", BOOKED),
        (f"{BAKERY} / Actually, book DJ Marco for the music.", BOOKED),
        (f"{BAKERY} / Actually, make it for 80 people.", BOOKED),
        (f"{REFUND} / Actually, make it within 5 days.", REFUNDED),
        (f"{REFUND} / Actually, charge them $15 for shipping.", REFUNDED),
        (f"{REFUND} / The lamp customer doesn't want a voucher. / Refund her $15 instead.", REFUNDED),
        (f"{LAURA} / Invite Mia Wong instead of Tom.", INVITED),
        (f"{CAKE} / The dress costs too much. / Take 100 off.", ("cake", 600)),
        (f"{CAKE} / Take 100 off the dress.", ("cake", 600)),
        (f"{TASK} / The band wants cash. / Create a task to pay the band by cheque instead.", CALL),
        (f"{LAURA} / Did you hear Dan lost his passport? / Oh never mind, he found it.", INVITED),
        (f"{LAURA} / Where are my keys? / Never mind.", INVITED),
        (f"{LAURA} / Actually, Dan is vegan.", INVITED),
        (f"{LAURA} / I saw Tom Reed yesterday. / Sorry, I meant Tom Read.", INVITED),
        (f"{LAURA} / Remove Paul Green from the guest list.", INVITED),
        (f"{REFUND} / Cancel that order too.", REFUNDED),
        (f"{REFUND} / Cancel order 7310.", REFUNDED),
        (f"{REFUND} / The courier charges 15 now. / No wait, 18.", REFUNDED),
        (f"{LAURA} / Call Peter Walsh. / Sorry, I meant Peter Welsh.", INVITED),
        (f"{LAURA} / Call Peter Walsh. / Okay.", INVITED),
        (f"{LAURA} / Is Peter Walsh vegan? / Yes.", INVITED),
        (f"{LAURA} / No, Priya is the one who's vegan.", INVITED),
        (f"{REFUND} / Track order 7788. / Sorry, 7789.", REFUNDED),
        (f"{REFUND} / Is order 7788 late? / Yes.", REFUNDED),
        (f"{TASK} / Is the caterer open on Monday? / No, Tuesday.", CALL),
        (f"{TASK} / Oh, Friday is Dan's birthday.", CALL),
        (f"{BAKERY} / Sorry, Sweet Treats wants 700.", BOOKED),
        (f"{CAKE} / The dress is 900 dollars. / No, 950 dollars.", ("cake", 600)),
        (f"{CAKE} / Cut the flowers budget by 100.", ("cake", 600)),
        (f"{CAKE} / Double the flowers budget.", ("cake", 600)),
    ],
)
async def test_talk_about_something_else_leaves_a_call_alone(after, lines, values):
    assert (await after(lines))[:1] == [values]


@pytest.mark.parametrize(
    ("lines", "values"),
    [
        ("Refund order 5521 for $40, it was damaged. / Cancel that order too.", [(*REFUNDED, "damaged"), ("5521",)]),
        (f"{BAKERY} / Cancel the bakery.", []),
        (f"{BAKERY} / Lovely weather today. / Forget Rosie's Bakery.", []),
        (f"{BAKERY} / {LAURA} / Scrap the bakery.", [INVITED]),
        (f"{BAKERY} / {LAURA} / Forget that.", [BOOKED]),
        (f"{BAKERY} / Okay. / No, make it 500.", [("Rosie's Bakery", "cake", 500)]),
        (f"{BAKERY} / {LAURA} / Actually the bakery is 500.", [("Rosie's Bakery", "cake", 500), INVITED]),
        (f"{BAKERY} / Let's cap the flowers at 600 bucks. / no, make it 800", [BOOKED, ("flowers", 800)]),
        (f"{TASK} / We need to invite Sam Okafor. / forget that", [CALL]),
        (f"{CAKE} / Hmm, that's too much. 450.", [("cake", 450)]),
        (f"{CAKE} / Raise it by 100.", [("cake", 700)]),
        (f"{CAKE} / Take 100 off.", [("cake", 500)]),
        (f"{REFUND} / Refund $30 on order 5521 instead.", [("5521", 30)]),
        (f"{TASK} / Create a task to call the caterer by Friday instead.", [(CALL[0], FRIDAY)]),
        (f"{LAURA} / Invite Mia Wong instead of Laura.", [("Mia Wong",)]),
        (f"{TASK} / So yeah, add a task to phone the caterer by Thursday.", [("phone the caterer", THURSDAY)]),
        (f"{TASK} / Did you hear Dan lost his passport? / Move the caterer task to Friday.", [(CALL[0], FRIDAY)]),
    ],
)
async def test_a_correction_or_retraction_reaches_what_it_is_about(after, lines, values):
    assert await after(lines) == values


async def test_one_vendor_does_not_take_over_the_price_of_another(start, wedding):
    assert await start(wedding).values_after(BAKERY, "Book Sweet Treats instead.") == [BOOKED, ("Sweet Treats",)]


@pytest.mark.parametrize("line", ["Invite everyone except Paul Green.", "Invite anyone but Paul Green."])
async def test_a_name_that_is_ruled_out_is_no_value(after, line):
    assert await after(line) in ([()], [])


@pytest.mark.parametrize(
    ("line", "amount"),
    [
        ("Cut the flowers budget by 500 dollars.", 1900),
        ("Raise the flowers budget by $200.", 2600),
        ("Take 400 off the flowers budget.", 2000),
        ("Add 100 to the flowers budget.", 2500),
        ("Reduce the flowers budget by 10 percent.", 2160),
        ("Double the flowers budget.", 4800),
    ],
)
@pytest.mark.parametrize("known", [True, False])
async def test_a_difference_is_never_the_value(after, line, amount, known):
    if known:
        assert await after(f"{FLOWERS} / {line}") == [("flowers", amount)]
    else:
        assert await after(line) in ([("flowers",)], [])


@pytest.mark.parametrize(
    "line",
    [
        "Refund half of the $80 on order 5521.",
        "Refund 20% of the $80 on order 5521.",
        "Refund order 5521 minus the 5 dollars shipping.",
        "Refund order 5521 for 10 dollars less.",
    ],
)
async def test_a_part_of_a_sum_is_left_missing(after, line):
    assert await after(line) == [("5521",)]


@pytest.mark.parametrize(
    ("line", "values"),
    [("Reopen ticket 4412.", []), ("Keep ticket 4412 open.", []), ("Close the open ticket 4412.", [(4412,)])],
)
async def test_a_tool_is_not_proposed_for_its_opposite(talk, line, values):
    assert await talk.values_after(line) == values


@pytest.mark.parametrize(
    "line",
    [
        "Cancel my gym membership.",
        "Cancel Hannah's time off.",
        "Close my bank account.",
        "Add a printer to the network.",
        "Order a taxi for six.",
        "Request a new laptop for Marcus.",
        "Schedule the backup for midnight.",
        "Record the call.",
    ],
)
async def test_a_tool_is_not_proposed_for_its_verb_with_another_object(talk, line):
    assert await talk.values_after(line) == []


@pytest.mark.parametrize(
    "line",
    [
        "Remove Paul Green from the guest list.",
        "Don't invite Paul Green.",
        "Paul Green isn't coming after all.",
        "Unbook Sunset Studios.",
        "Delete the task about the rings.",
        "Order me a pizza.",
        "Play some jazz.",
        "Who is on the guest list?",
        "We booked Sunset Studios last year for $2,200.",
        "Uninvite Sam Okafor.",
        "Unbook DJ Marco for the music.",
        "Drop DJ Marco for the music.",
        "Uncancel order 5521.",
        "Undo the refund on order 5521.",
        "Cancel the refund on order 5521.",
        "Call off Friday's meeting.",
        "Mark the task to call the caterer as done.",
        "Charge the customer $40 more on order 5521.",
        "Collect $40 from the customer for order 5521.",
        "Add Paul Green to the blacklist.",
        "Add Paul Green to the do-not-invite list.",
        "Schedule no meetings on Friday at 3pm.",
        "Drop it, Rex!",
    ],
)
async def test_what_no_tool_serves_gets_no_proposal(after, line):
    assert await after(line) == []


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("We need to invite Sam Okafor.", ("Sam Okafor",)),
        ("Oh, and Uncle Bob is coming too, he's vegan.", ("Uncle Bob", "vegan")),
        ("I don't want to spend more than $5,000 on catering.", ("catering", 5000)),
        (
            "We're going with Sunset Studios for the photos, they quoted $2,200.",
            ("Sunset Studios", "photography", 2200),
        ),
        ("Someone needs to pick up the rings by next Tuesday.", ("pick up the rings", TUESDAY)),
        ("Don't forget to pay the venue deposit tomorrow.", ("pay the venue deposit", THURSDAY)),
        ("Remind me to call the florist on Thursday.", ("call the florist", THURSDAY)),
        ("Give the customer 40 bucks back on order 5521, it came late.", (*REFUNDED, "late")),
        ("Put 1500 in the budget for music.", ("music", 1500)),
        ("Refund order 5521 for 12.50.", ("5521", 12.5)),
        ("We charged her twice on order 5521, give her $40 back.", REFUNDED),
        ("Schedule a meeting Friday at 3 about the menu.", (f"{FRIDAY}T15:00:00", "the menu")),
        ("Let's hire DJ Marco for the music, he charges 900.", ("DJ Marco", "music", 900)),
    ],
)
@pytest.mark.parametrize("after", ["two speakers"], indirect=True)
async def test_a_request_in_everyday_words_gives_its_values(after, line, values):
    assert await after(line) == [values]
