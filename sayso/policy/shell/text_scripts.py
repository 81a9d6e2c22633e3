"""The scripts of sed and awk that only print."""

import re
from collections.abc import Sequence

from sayso.policy.shell.options import Options
from sayso.policy.shell.words import Word

# The sed of a Mac takes no option after an operand, so there the first operand is the script whatever follows.
_SED = Options("Enrsuze:", "expression= null-data quiet regexp-extended silent", stop_at_operand=True)
_AWK = Options("F:v:", stop_at_operand=True)


def _sed_pattern(delimiter: str) -> str:
    """Versions of sed differ on a delimiter inside brackets, so a pattern may not have one there."""
    return rf"(?:[^\\\[\n{delimiter}]|\\[^\nc]|\[\^?+\]?+(?:\[:[a-z]+:\]|[^\]\[\n{delimiter}])*+\])*+"


_ADDRESS = rf"(?:\d++(?:~\d++)?|\$|/{_sed_pattern('/')}/I?)"
_SUBSTITUTE = "|".join(rf"s[{d}]{_sed_pattern(d)}[{d}](?:[^\\\n{d}]|\\[^\n])*+[{d}][gipI\d]*+" for d in "/|#,@")
_SED_SCRIPT = re.compile(
    rf"(?:[ \n;]*+(?:{_ADDRESS}(?:, *+(?:{_ADDRESS}|\+\d++))?)? *+!? *+"
    rf"(?:\{{|(?:[pPdDnNgGhHxlqQ=}}]|{_SUBSTITUTE}) *+(?=[;\n}}]|\Z)))*+[ \n;]*+",
    re.ASCII,
)
# With ARGV or SYMTAB a script can name its own input, which for gawk may be a network address.
_AWK_EFFECTS = re.compile(r"system|getline|extension|ARGV|SYMTAB|@|\\\n")


def sed_reads(words: Sequence[Word]) -> bool:
    found = _SED.read(words)
    if not found or any(word.may_be_option for word in found.operands):
        return False
    scripts = found.values("-e", "--expression") or found.operands[:1]
    return all(script.value is not None and _SED_SCRIPT.fullmatch(script.value) for script in scripts)


def awk_reads(words: Sequence[Word]) -> bool:
    found = _AWK.read(words)
    if not found or not found.operands:
        return False
    script, *files = found.operands
    if script.value is None or _AWK_EFFECTS.search(script.value):
        return False
    # Only `print` and `printf` can redirect, so before the first of them `>` compares and `|` is in a pattern.
    after_print = script.value.partition("print")[2].replace("||", "")
    return not re.search(r"\||>(?!=)", after_print) and not any(
        file.may_be_option or file.may_start_with("/inet") for file in files
    )
