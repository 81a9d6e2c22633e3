"""The phrases by which people offer, ask for a value, read back and answer."""

import re


def _cue(pattern: str) -> re.Pattern[str]:
    """A line of the pattern is one alternative, and a line indented further continues it."""
    lines = pattern.replace("\n" + " " * 8, "").strip().splitlines()
    return re.compile("|".join(f"(?:{line.strip()})" for line in lines), re.I)


_FILLER = r"(?:ok|okay|oh|ah|um|uh|hmm+|well|so|and|but|also|then|now|next|please|kindly|just|maybe|actually|quickly)"
_OPENING = rf"^\W*(?:{_FILLER}\W+){{0,4}}"

JOIN = _cue(r"(?:[,;:]| and| then| but) (?:(?:and|then|also|so) )*(?=\w)")
CLAUSE = _cue(r"[,;:.?!] | - | (?=(?:because|but) )")
RUN_ON = _cue(r"\b(?:anyway|and then|and also|(?:can|could) you|let's|(?:i|we) (?:need to|have to|should))\b")
OFFER = _cue(
    r"""
    \b(?:do|would|did|will) you (?:\w+ )?(?:want|like|wish|need|care|prefer)\b(?: for)?(?: me| us)?(?: to\b)?
    \b(?:should|shall) (?:i|we)\b|^(?:want|need) (?:me|us) to\b|\b(?:can|may) i (?!get|have)(?=.*\byou\b)
    \bare you (?:interested in|going to|ready to|looking to)\b|\b(?:how|what) about\b
    ^(?=.*\bif you(?:'d| would)? (?:like|want|wish)\b)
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
CONFIRMING = _cue(r"^[^?]{0,40}?\b(?:correct|right|exactly|confirm(?:ed)?|approved?|you got it)\b(?! ?\?)")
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
        |confirm(?:ed)?|works?|suits?|right|ok|okay|ideal|nice|approved?)\b(?! ?\?)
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
# Where a speaker starts again. Whether a remark is a correction is for the classifier to say.
CORRECTION = _cue(
    r"""
    \b(?:make|change|move|switch|push|bump|update|put) (?:that|it|this|them|those)\b|\b(?:change|switch) (?:the|my|to)\b
    \b(?:actually|rather|i meant?|my (?:mistake|bad)|second thoughts?|should be)\b
    \b(?:no|oh|sorry)\W+wait\b|^\W*(?:wait|sorry|oops|hold on)\b|, (?:no|sorry),
    """
)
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
REASON = _cue(r"(?<!think )\b(?:because|(?:i|we|he|she|they)(?:'\w+)?|it's)\b")
GOING_ON = _cue(r"^\W*(?:it|that|he|she|they|his|her|their|oh)\b")
NEGATION = _cue(r"\b(?:not|no|never|dont|forget|scra(?:p|tch))\b|n't\b")
DENIED = re.compile(
    r"(?:(?:\b(?:not|never|dont|no (?:need|longer))|n't)(?! (?:let \w+ )?forget)(?: (?:want|need|to|ever|just))*"
    r"|(?<!\bme to )\b(?:undo|reverse|revert|call off)(?: the| that| my| our)?|\bas(?= done\b)"
    r"|^(?:drop|scra(?:p|tch)|strike|ditch)(?! (?:(?:\w+ )?an?|that|it)\b)) (\w+)",
    re.I,
)
BARRING = _cue(r"\b(?:(?:black|block|deny) ?list|banned|do-not)\b|^\w+(?= no \w)")
UNDONE = re.compile(r"\b((?:un|de|dis(?!play))-?(\w+))\b(?<!ed|id|nt)", re.I)
RETRACTING = _cue(
    r"""
    \b(?:forget|never ?mind|scra(?:p|tch)|cancel|ignore|disregard|skip|drop|ditch|undo|stop|withdraw|remove|delete
        |strike|nix|bin|leave|hold off|(?:take|took) \w+ back|changed? my mind)\b
    """
)
PREFERRING = _cue(r"\b(?:keep|leave|stick|make (?:it|that)|is (?:fine|good|better)|will do|works)\b")
KEEPING = _cue(
    rf"(?:\b(?:not|never(?! mind)|dont|no need)|n't) (?:\w+ ){{0,2}}?(?!never|leave)(?:{RETRACTING.pattern})"
)
INSTEAD = _cue(r"\binstead\b(?! of)")
INSTEAD_OF = _cue(r"\b(?:instead of|rather than|in place of) [^,.;?!]+")
ANOTHER = _cue(r"\b(?:another|one more|a second|also|as well|too|additional|separate)\b")
FAILURE = _cue(
    r"""
    (?:unable|n[o']t able|failed|unsuccessful|n[o']t (?:be |been )?(?:possible|successful|available
        |confirmed)|unavailable|went wrong|fully booked)\b
    (?:\bcould ?n[o']?t|\bcan'?t|\bcannot|\bcan not|n't been able|\bdid ?n[o']?t (?:work|go)|\bwasn't)\b(?! wait)
    \b(?:sorry|apolog\w+|unfortunately|afraid)\b.*\b(?:how about|what about|instead|try|would)\b
    """
)
LIKEWISE = _cue(r"\b(?:another(?: one)?|one more|(?:the )?same (?:for|with|again))\b|(?<!\bme) (?:too|as well)\W*$")
ADDING = _cue(r"^\W*(?:oh\W+)?(?:and|plus)\b[^?]*$")
BUT = _cue(r"\b(?:but|except|only)\b(?![^.]*\?)")
PROPOSING = _cue(r"\b(?:how about|what about|can (?:you|we|i)|could (?:you|we|i))\b")
POINTING = _cue(r"\b(?:him|her|them|there|it|that(?= (?:in|to|as|on|for|one)\b|\W*$))\b")
LOOKING_BACK = _cue(
    rf"{_OPENING}(?:did|didn't|has|hasn't|have (?:you|we|they)|was|were)\b(?! (?:i|that|you (?:want|say|mean)))"
)
