"""The phrases by which people ask, agree, correct themselves and take things back."""

import re


def _cue(pattern: str) -> re.Pattern[str]:
    """A line of the pattern is one alternative, and a line indented further continues it."""
    lines = pattern.replace("\n" + " " * 8, "").strip().splitlines()
    return re.compile("|".join(f"(?:{line.strip()})" for line in lines), re.I)


_FILLER = r"(?:ok|okay|oh|ah|um|uh|hmm+|well|so|and|but|also|then|now|next|please|kindly|just|maybe|actually|quickly)"
_OPENING = rf"^\W*(?:{_FILLER}\W+){{0,4}}"

# What comes before the verb of a request. The start of a clause does too, in the imperative.
BEFORE_VERB = _cue(
    r"""
    \b(?:can|could|will|would) (?:you|we|i|someone|somebody)\b
    \b(?:want|wanted|need|needs|like|love|have|got|wish|going|ready|prefer|remember|forget|sure|time|try
        |possible|decided|agreed) (?:you |me |us |for you )?to\b
    \b(?:let'?s|let us|let me|wanna|gonna|gotta|please|kindly|why don't (?:we|you)|help (?:me|us)(?: to| with| in)?)\b
    \b(?:i|we|you|someone|somebody)(?:'ll| will| should| must| can| could|'d better| shall)\b
    \b(?:should|shall|may) (?:i|we)\b
    \b(?:interested in|how about|what about|try|mind)(?= \w+ing\b)
    (?:[,:]|\s-|\b(?:and|then|so|also|yes|yeah|ok|okay)\b)
    """
)
BEFORE_NOUN = _cue(
    r"""
    \b(?:i|we|you|he|she|they)(?:'d|'ll| would| will| also| really| do| just)* (?:needs?|wants?|like)(?= an? | \w+s\b)
    """
)
PASSIVE = _cue(
    r"""
    \b(?:needs? to|has to|have to|should|must) be (?=\w)
    \b(?:need|want|'d like|would like|(?:can|could) (?:you|we|i) (?:get|have)|let's get) (?:[\w#'-]+ ){1,4}?
        (?=\w+ed\b|frozen|sent|paid)
    """
)
SKIPPED = re.compile(
    rf"(?:\W|\b(?:{_FILLER}|yes|yeah|sure|great|go ahead and|go and|really|still|definitely|probably|to|first)\b)*",
    re.I,
)
NOT_MEANT = _cue(
    r"""
    \b(?:don'?t|do not|doesn't|not|never|won't|shouldn't|can'?t|cannot|couldn't|no need|unable
        |without)\b(?! forget| we\b| you\b)[^,:]{0,30}$
    \b(?:if|unless|whether|in case|suppose|imagine|might|wondering|when|before|once) (?!you (?:can|could|would))[^:]*$
    \b(?:how|why) (?:do|does|did|can|would|to|should)\b[^,:]*$
    \b(?:said|says|used to|last (?:time|week|year))\b[^,:]*$
    """
)
SOME_OTHER_TIME = _cue(
    r"\b(?:some ?day|one day|eventually|at some point|later on|maybe later|myself later|not yet|any ?time|whenever)\b"
)
OFFER = _cue(
    r"""
    \b(?:do|would|did|will) you (?:\w+ )?(?:want|like|wish|need|care|prefer)\b
    \b(?:should|shall) (?:i|we)\b
    \b(?:want|like|need) (?:me|us) to\b
    \b(?:can|may) i (?!get|have)\w+ .*\byou\b
    \bare you (?:interested|going|ready|looking)\b
    \b(?:how|what) about\b
    \bif you(?:'d| would)? (?:like|want|wish)\b
    """
)
OPEN_QUESTION = _cue(
    rf"""
    {_OPENING}(?:(?:at|on|in|for|from|to|by|until) )?(?:what|which|where|when|who|whom|whose|why|how)\b(?! about)
    (?:,|\band) (?:(?:at|on|in|for|from|to) )?(?:what|which|where|when|who|how)\b(?! about).*\?
    \b(?:tell me|let me know|specify|provide|may i (?:know|have))\b(?! if| whether| that)
    \bhow (?:many|much|long)\b
    """
)
QUESTION = _cue(rf"\?\W*$|{_OPENING}(?:is|are|does|did|was|were|has|do (?:you|they|we|i))\b")
READ_BACK = _cue(
    r"""
    (?<!\bi )(?<!\bi do )(?<!\bi can )\bconfirm\b|\b(?:can|may|could|let) (?:i|me) (?:just )?confirm\b
    \b(?:confirming|confirmation|verify|verifying|double[- ]check\w*|recap|to be clear|clarify|ensure|make sure)\b
    \b(?:is|are|does|am|did|do|have|if|whether) (?:that|this|it|everything|all|i|they|these|those
        |the)\b[\w' ]{0,25}\b(?:right|correct|correctly|accurate)\b
    \b(?:right|correct|ok|okay|yes|alright) ?\?
    \b(?:review|check) (?:the|these|your) (?:\w+ )?(?:details|following|information)\b|\bif you (?:approve|agree)\b
    """
)
CONFIRMING = _cue(r"^[^?]{0,40}?\b(?:correct|right|exactly|confirm(?:ed)?|approved?|you got it)\b")
RESTATING = _cue(
    r"""
    (?<!do )(?<!would )(?<!if )\byou(?:'d| would|'re| are)? (?:want|wanted|like|wish|need|said|requested|\w+ing)\b
    ^\W*(?:\w+\W+){0,2}(?:so|that's|that is|that'll be)\b
    """
)
YES = _cue(
    rf"""
    {_OPENING}(?:yes|yeah?|yep|yup|ya|yah|sure|ok|okay|alright|all right|right|agreed|deal|absolutely
        |definitely|indeed|of course|certainly|please do|why not)\b
    ^[^?]{{0,40}}?\b(?:correct|exactly|perfect(?:ly)?|great|good|fine|cool|awesome|excellent|wonderful
        |confirm(?:ed)?|works?|suits?|right|ok|okay|ideal|nice|approved?)\b
    \b(?:go ahead|do it|do that|do so|go for it|proceed|you got it|you've got it|that's it|that is it
        |that will do|what i want(?:ed)?)\b
    {_OPENING}(?:i (?:do|would|am)|it is)\W*$
    """
)
NO = _cue(
    rf"""
    ^\W*(?:(?:{_FILLER}|sorry|wait|thanks|thank you)\W+){{0,3}}(?:no(?! problem| worries)|nope|nah|not|negative
        |wrong|incorrect)\b
    ^[^?]{{0,30}}?(?:\bnot|n't) (?:quite |really |be )?(?:right|correct|good|ok|okay|work|now|yet|at (?:this
        |the)|want|need|think|interested)\b
    \bmaybe later\b
    """
)
CHANGING = _cue(r"\b(?:make|change|move|switch|push|bump|update|put) (?:that|it|this|them|those)\b")
CORRECTION = _cue(
    rf"""
    {CHANGING.pattern}
    \b(?:actually|instead|rather|i meant?|correction|my (?:mistake|bad)|second thoughts?|changed? (?:my mind
        |of plans?))\b
    \b(?:no|oh|sorry)\W+wait\b|^\W*(?:wait|sorry|oops|hold on)\b|, (?:no|sorry),
    \b(?:change|switch) (?:the|my|to)\b|\b(?:it|that) should be\b|\blet's (?:say|do|make)\b
    (?:, not |^\W*not (?=on |at |the ))(?!at (?:the mo|this|present|all)|(?:right |just |for )?now|yet|really|any)\w
    """
)
GOING_BACK = _cue(
    r"""
    \bafter all\b
    \b(?:stick|stay|go) with\b|\bstick to\b|\b(?:keep|leave) (?:it|that) (?:at|on|as|for)\b
    (?:^\W*|\b(?:go|it|that|change|switch|move) )back to\b
    """
)
APPROVING = _cue(r"\b(?:is|was) (?:better|fine|right|good|ok|okay)\b|\bworks\b(?! (?:on|at|in|from|until)\b)")
UNDOING = _cue(
    r"""
    \b(?:change|put|switch|set|move) (?:it|that) back\b(?! (?:by |an? |one |two |\d))
    \b(?:back to|stick (?:with|to)|keep) (?:(?:what|how) (?:it was|we had|i said)|the (?:original|previous|old)\b)
    """
)
HESITATION = re.compile(r"(?:\b(?:um+|uh+|erm?),? |\blike, )+", re.I)
# What stands between a value and the one that is said in its place.
SLIP = re.compile(
    r"(?:\W*\b(?:no|wait|sorry|oops|i mean|or rather|actually|make (?:that|it))\b)+\W*(?:(?:by|on|at|for|to) )?", re.I
)
RECOUNTING = _cue(
    r"\b(?:i|we|he|she|they) (?:(?:was|were)\b(?! \w+ing\b| wrong| mistaken)|went|saw|met|came)\b[^,.]*\W*$"
)
WITHDRAWAL = _cue(
    r"""
    \bnever ?mind\b
    \b(?:scratch|scrap|strike|ignore|disregard|cancel|skip|drop|undo|withdraw) (?:that|it|this)\b(?! off| to
        | at| on| by)
    (?<!not )(?<!n't )(?<!dont )\b(?:forget (?:about|it|that|the|what)|scratch the|scrap the)\b
    \b(?:hold off|don'?t bother|call it off|take that back|no longer need|not needed after all)\b
    \b(?:let's not|leave it|leave that|not any ?more)(?= then| for now|\W*$|[.,!])
    \b(?:don'?t|do not|let's not) (?:do|need|want) (?:that|it|this)\b
    """
)
FORBIDDING = _cue(r"\b(?:don'?t|do not|let's not|no need to|shouldn't|won't)(?: (?:want|need|have) (?:you )?to)?\b")
ANOTHER = _cue(r"\b(?:another|one more|a second|also|as well|too|additional|separate)\b")
FAILURE = _cue(
    r"""
    \b(?:unable|not able|n't able|failed|unsuccessful|not (?:be |been )?(?:possible|successful|available
        |confirmed)|unavailable|went wrong|fully booked)\b
    (?:\bcould ?n[o']?t|\bcan'?t|\bcannot|\bcan not|n't been able|\bdid ?n[o']?t (?:work|go)|\bwasn't)\b(?! wait)
    \b(?:sorry|apolog\w+|unfortunately|afraid)\b.*\b(?:how about|what about|instead|try|would)\b
    """
)
NEXT_CLAUSE = _cue(
    r"(?:[,;]|\b(?:and|then|also)\b)(?: (?:please|let's|(?:can|could) you|(?:i|we)(?:'ll| need to| should)))* $"
)
LIKEWISE = _cue(r"\b(?:another(?: one)?|one more|(?:the )?same (?:for|with|again))\b|(?<!\bme) (?:too|as well)\W*$")
SOMEONE = _cue(r"\b(?:i|we|you|he|she|they|there)\b")
ADDING = _cue(r"^\W*(?:oh\W+)?(?:and|plus)\b[^?]*$")
BUT = _cue(r"\b(?:but|except|only)\b(?![^.]*\?)")
PROPOSING = _cue(r"\b(?:how about|what about|can (?:you|we|i)|could (?:you|we|i))\b")
POINTING = _cue(r"\b(?:him|her|them|there|it|that(?= (?:in|to|as|on|for|one)\b|\W*$))\b")
LOOKING_BACK = _cue(
    rf"{_OPENING}(?:did|didn't|has|hasn't|have (?:you|we|they)|was|were)\b(?! (?:i|that|you (?:want|say|mean)))"
)
