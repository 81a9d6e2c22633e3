"""The programs that are known to change nothing, and with which arguments."""

import re
from collections.abc import Callable, Sequence

from sayso.policy.shell.git import git_reads
from sayso.policy.shell.options import Options
from sayso.policy.shell.text_scripts import awk_reads, sed_reads
from sayso.policy.shell.words import Word, name_set

_WITH_ANY_ARGUMENTS = name_set(
    """: basename cat cd cksum cmp column comm cut df diff dirname du echo egrep expand false fgrep fold grep groups
    head hexdump id join jq ls md5 md5sum nl nproc od paste printenv ps pwd readlink realpath rev seq sha1sum sha256sum
    sha512sum shasum sleep stat strings tac tail tr true type uname uptime wc which whoami"""
)
_WITH_KNOWN_OPTIONS = {
    "base64": Options("dDw:", "decode wrap="),
    "fd": Options(
        "01aFgHiILpsud:e:E:t:",
        "absolute-path color= exclude= extension= full-path glob hidden ignore-case max-depth= no-ignore type=",
    ),
    "file": Options("bhiIkL", "brief dereference mime mime-encoding mime-type"),
    "rg": Options(
        ".0abcFhHiILlnNoPpqsSUuvVwxA:B:C:d:e:E:f:g:j:m:M:r:t:T:",
        """after-context= before-context= byte-offset case-sensitive color= column context= count count-matches
        files files-with-matches files-without-match fixed-strings follow glob= heading help hidden iglob= ignore-case
        invert-match json line-number line-regexp max-columns= max-columns-preview max-count= max-depth= max-filesize=
        multiline multiline-dotall no-config no-filename no-heading no-ignore no-ignore-vcs no-line-number no-messages
        null only-matching passthru pcre2 pretty quiet regexp= replace= smart-case sort= sortr= stats text trim type=
        type-add= type-list type-not= unrestricted version vimgrep with-filename word-regexp""",
    ),
    "sort": Options(
        "bcCdfghiMnrRsuVzk:t:",
        "check field-separator= human-numeric-sort ignore-case key= numeric-sort reverse stable unique version-sort",
    ),
    "tree": Options("aCdDfFhinpsI:L:P:", "charset= dirsfirst du filelimit= gitignore noreport prune", clusters=False),
}
# A second operand is the file that these write. On a Mac, so is an option that follows the first.
_WITH_ONE_OPERAND = {
    "uniq": Options("cdDiuf:s:w:", "count ignore-case repeated unique", stop_at_operand=True),
    "xxd": Options("bpuc:g:l:s:", stop_at_operand=True, clusters=False),
}
_DATE = Options("Rud:r:I::", "date= iso-8601 reference= rfc-3339= rfc-email utc")
_READ = Options("r")
_TELLS_VERSION = {"bash", "gcc", "make", "node", "python", "python3", "ruby", "uv"}
# Other names may mean something to the shell or to a program: in zsh, setting `path` sets PATH.
_SPARE_VARIABLE = re.compile("[a-z]|branch|cmd|commit|dir|ext|file|filename|folder|item|line|name|pattern|pkg|tool")
# `%n` sets a variable, and zsh evaluates the argument of a numeric conversion as arithmetic.
_TEXT_FORMAT = re.compile(r"(?!-)(?:[^%\\]|\\[ntr\\]|%%|%-?\d*+(?:\.\d++)?s)*+")


def is_spare_variable(word: Word) -> bool:
    return bool(_SPARE_VARIABLE.fullmatch(word.source))


def program_reads(program: str, words: Sequence[Word]) -> bool:
    if options := _WITH_KNOWN_OPTIONS.get(program):
        return options.read(words) is not None
    if options := _WITH_ONE_OPERAND.get(program):
        found = options.read(words)
        return found is not None and len(found.operands) <= 1 and all(word.single for word in found.operands)
    if check := _CHECKS.get(program):
        return check(words)
    return program in _WITH_ANY_ARGUMENTS or (program in _TELLS_VERSION and _values(words) == ["--version"])


def _values(words: Sequence[Word]) -> list[str | None]:
    return [word.value for word in words]


def _spelled(pattern: str) -> Callable[[Sequence[Word]], bool]:
    return lambda words: bool(re.fullmatch(pattern, " ".join(word.quoted for word in words), re.ASCII))


def _date_reads(words: Sequence[Word]) -> bool:
    """An operand that is not a format sets the clock."""
    found = _DATE.read(words)
    return found is not None and all(word.single and word.shape.startswith("+") for word in found.operands)


def _printf_reads(words: Sequence[Word]) -> bool:
    first, *rest = _values(words) or [None]
    if first == "--" and rest and rest[0] is not None:
        first = rest[0].lstrip("-")
    return first is not None and bool(_TEXT_FORMAT.fullmatch(first))


def _read_reads(words: Sequence[Word]) -> bool:
    found = _READ.read(words)
    return found is not None and all(map(is_spare_variable, found.operands))


def _test_reads(words: Sequence[Word]) -> bool:
    """Leaves out `-v` and the comparisons of numbers, which can evaluate a word as arithmetic."""
    values = _values(words)
    match values[1:] if values[:1] == ["!"] else values:
        case [_] | [_, "=" | "==" | "!=" | "-nt" | "-ot", _]:
            return all(word.single for word in words)
        case ["-d" | "-e" | "-f" | "-h" | "-L" | "-n" | "-r" | "-s" | "-w" | "-x" | "-z", _]:
            return all(word.single for word in words)
    return False


_CHECKS: dict[str, Callable[[Sequence[Word]], bool]] = {
    "[": lambda words: _values(words[-1:]) == ["]"] and _test_reads(words[:-1]),
    "[[": lambda words: _values(words[-1:]) == ["]]"] and _test_reads(words[:-1]),
    "awk": awk_reads,
    "date": _date_reads,
    "exit": _spelled(r"\d*"),
    "git": git_reads,
    "hostname": _spelled("(-s)?"),
    "printf": _printf_reads,
    "read": _read_reads,
    "sed": sed_reads,
    "set": _spelled("-[eu]+|(-[eu]+ )?-[eu]*o pipefail"),
    "test": _test_reads,
}
