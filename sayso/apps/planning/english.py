"""What the deterministic planner knows of English. No word here belongs to one service."""

import re
from functools import lru_cache

from py_rust_stemmers import SnowballStemmer

_STEMMER = SnowballStemmer("english")
PARTICIPLES = {"frozen": "freeze", "sent": "send", "paid": "pay", "bought": "buy", "taken": "take", "made": "make"}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return str(_STEMMER.stem_word(PARTICIPLES.get(word.lower(), word.lower())))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


def split_name(name: str) -> list[str]:
    """The words of `dueDate`, `due_date` or a sentence, in lower case."""
    return [word.lower() for word in re.findall(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[^\W\d_A-Z]+|[A-Z]|\d+", name)]


DETERMINERS = words("a an the my our your his her their its this that these those some any another")
PREPOSITIONS = words(
    "at in on to from for with by of into onto near around about until till through between as under over off up out "
    "without within during before after via per towards toward"
)
PRONOUNS = words("i me we us you he him she it they them one myself ourselves yourself there here")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | PRONOUNS
    | words(
        """and or but so if then than because whether while also too either neither not no nor yes am is are was were be
        been being do does did done doing have has had having will would shall should can could may might must cannot
        what which who whom whose when where why how all both each every few many much more most other others such only
        just very really quite again else still already now please let let's lets i'm i'd i'll i've im we're we'd we'll
        we've you're you'd you'll you've he's she's it's they're they'll they've that's thats there's here's what's
        whats who's where's how's that'll it'll that'd don't dont doesn't didn't isn't aren't wasn't won't can't cant
        couldn't wouldn't shouldn't haven't hasn't something anything nothing everything someone somebody anyone s"""
    )
)
# Words of talk itself, by stem. In lower case they are never a name or a part of one.
TALK = stems(
    """ok okay yeah yep yup ya nope nah sure alright right correct exactly fine good great perfect nice cool awesome
    excellent wonderful lovely best thanks thank sorry apologize unfortunately hi hello hey bye goodbye well oh ah um uh
    hmm actually instead rather maybe perhaps probably definitely absolutely certainly kindly wait mean meant mind never
    want need like love wish prefer hope think thought know guess sound seem look find found search check see try help
    get got make made go going gone take give put use keep say said tell told ask call called named titled confirm
    confirmation verify ensure review detail following information info request proceed ahead problem work suit book
    reserve schedule buy purchase order set add change update send leave leaving depart arrive start begin end stay
    located location pick drop return head plan interested available option total cost price number name date time day
    week month year today tomorrow tonight morning afternoon evening night next last first second new same people person
    place area city address phone way thing lot bit kind type able unable successfully successful complete enjoy welcome
    later earlier soon early away back recommend suggest choice possible clear understand rate rating star happen held
    come once remember forget asap serve offer scratch due list quote hang stick better worse"""
)

PEOPLE = stems(
    "people person adult guest passenger traveler traveller rider seat ticket attendee participant member party group "
    "head headcount diner us"
)
_ALIKE = (
    stems("day night duration length"),
    stems("amount price cost total sum fee budget"),
    stems("due deadline by"),
    stems("assignee assign assigned owner responsible"),
    stems("quantity qty unit item copy piece"),
    stems("phone telephone mobile cell"),
    stems("priority urgency severity"),
    stems("reason because why"),
    stems("apartment property flat"),
    stems("cab taxi ride"),
    stems("movie film"),
    stems("song track tune music"),
    stems("task todo to-do reminder"),
    stems("ticket issue bug"),
    stems("car vehicle"),
    stems("money funds payment"),
    stems("visit tour viewing"),
    stems("meeting event call"),
    stems("customer client"),
    stems("vendor supplier"),
    stems("repo repository"),
    stems("org organization organisation company"),
    stems("message note comment"),
)
SAME_DEED = {"phone": "call", "ring": "call", "mail": "email", "purchase": "buy", "reserve": "book", "fetch": "collect"}
OPPOSITES = {"private": ("shared", "public"), "public": ("private",), "shared": ("private",)}


def with_alike(given: frozenset[str]) -> frozenset[str]:
    return given.union(*(group for group in _ALIKE if group & given))


# The two ends of a journey, a period or a payment.
STARTS = stems("from origin source sender start begin leave leaving depart departure pickup pick checkin outbound")
ENDS = stems(
    "until till til through thru destination recipient receiver payee target end finish return arrive arrival dropoff "
    "drop checkout inbound"
)

# They say what to do, and so are neither a name nor what a remark is about.
VERBS = stems(
    """create add make open file log record register enter put raise submit set start insert note write generate draft
    report book reserve schedule arrange buy purchase order rent hire get grab secure place fix send email mail message
    text notify forward share post ping pay transfer wire move update change edit modify patch rename reschedule mark
    adjust lower increase decrease reduce bump push switch cut upgrade downgrade extend turn correct delete remove
    cancel drop scrap ditch take erase void revoke close complete finish resolve tick assign give hand reassign play
    listen hear stream cast refund reimburse invite pause suspend freeze block lock disable deactivate stop resume
    unfreeze unblock unlock enable activate reactivate restore reopen approve accept authorize reject decline deny
    refuse"""
)
SYNONYMS = (
    stems("create add make log record put"),
    stems("delete remove cancel take"),
    stems("book reserve schedule buy purchase rent hire order"),
)
# No verb on one side asks for a tool on the other.
CONTRARY = (
    (
        stems("open reopen start restart resume enable reactivate restore reinstate keep"),
        stems("close resolve stop pause suspend disable deactivate lock cancel"),
    ),
    (stems("refund reimburse"), stems("charge collect bill")),
)
CURRENCIES = {"USD": r"\$|dollars?|bucks?", "EUR": "€|euros?", "GBP": "£|pounds?|quid", "JPY": "¥|yen"}

# A few examples of each sort of name. The embedding model tells which of them a new name is like.
EXAMPLES = {
    "city": "Chicago, Paris, Denver, Sydney, Santa Barbara, Manchester, Nairobi, Houston, Springfield, Palo Alto",
    "person": "Maria, John Smith, Priya, David Chen, Ahmed, Emma Wilson, Tom, Olga, Carlos Garcia, Sarah, Dr. Lee, Mom",
}
STREETS = words(
    "street st avenue ave road rd boulevard blvd drive dr lane ln way court ct plaza square highway parkway circle "
    "terrace place real expressway broadway"
)
