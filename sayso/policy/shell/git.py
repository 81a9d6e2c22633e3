"""The forms of git that only read."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from sayso.policy.shell.options import Options
from sayso.policy.shell.words import Word

_GLOBAL = Options("C:P", "no-pager no-optional-locks literal-pathspecs version", stop_at_operand=True)
_HISTORY = Options(
    "0123456789abcEFgimNpPqrRstuwWzn:G:I:L:S:B::C::M::U::",
    """abbrev abbrev-commit after= all all-match ancestry-path author= author-date-order before= binary boundary
    branches cached check cherry cherry-mark cherry-pick color color-moved color-words committer= compact-summary count
    date= date-order decorate diff-algorithm= diff-filter= dirstat exit-code extended-regexp find-copies find-renames
    first-parent fixed-strings follow format full-history full-index function-context graph grep= histogram
    ignore-all-space ignore-blank-lines ignore-cr-at-eol ignore-space-at-eol ignore-space-change ignore-submodules
    invert-grep left-right max-count= max-parents merge-base merges minimal name-only name-status no-color
    no-commit-id no-decorate no-ext-diff no-index no-merges no-patch no-prefix no-renames no-textconv no-walk not
    numstat oneline parents patch patience pretty quiet raw regexp-ignore-case relative relative-date remotes reverse
    root shortstat simplify-by-decoration since= skip= source staged stat submodule summary tags text topo-order
    unified until= word-diff""",
)
_REF_FILTERS = "color column contains= format= ignore-case merged= no-color no-contains= no-merged= points-at= sort="
_BRANCH = Options("arv", f"all list remotes show-current verbose {_REF_FILTERS}")
_TAG = Options("ln::", f"list {_REF_FILTERS}")
_CONFIG = Options(
    "lz", "get get-all get-regexp list global local system show-origin show-scope name-only bool", stop_at_operand=True
)
_WITH_ANY_OPERANDS = {
    **dict.fromkeys(("diff", "diff-tree", "log", "rev-list", "show"), _HISTORY),
    "blame": Options("bcefhlnpstwL:C::M::", "date= line-porcelain porcelain show-email show-name show-number"),
    "cat-file": Options("epst", "batch batch-check"),
    "check-ignore": Options("nqvz", "no-index non-matching quiet stdin verbose"),
    "count-objects": Options("vH", "human-readable verbose"),
    "describe": Options("", "abbrev all always contains exact-match first-parent long match= tags"),
    "for-each-ref": Options("", f"count= {_REF_FILTERS}"),
    "grep": Options(
        "0123456789acEFGhHiIlLnoPpqrvwWzA:B:C:e:",
        """and cached color count extended-regexp files-with-matches fixed-strings full-name heading ignore-case
        line-number name-only no-color not or untracked word-regexp""",
    ),
    "ls-files": Options(
        "cdikmostuvz",
        "cached deleted directory error-unmatch exclude= exclude-standard full-name ignored modified others stage",
    ),
    "ls-tree": Options("dlrtz", "abbrev full-name full-tree long name-only"),
    "merge-base": Options("a", "all fork-point is-ancestor"),
    "name-rev": Options("", "name-only tags"),
    "rev-parse": Options(
        "q",
        """abbrev-ref absolute-git-dir git-common-dir git-dir is-bare-repository is-inside-work-tree quiet short
        show-cdup show-prefix show-toplevel symbolic-full-name verify""",
    ),
    "shortlog": Options("0123456789ens", "after= all before= email no-merges numbered since= summary until="),
    "show-ref": Options("dq", "branches hash head heads quiet tags verify"),
    "status": Options("bsvzu::", "branch ignored long no-renames porcelain short show-stash untracked-files verbose"),
}
_TAKES_PATHS = {"diff", "grep", "log", "ls-files", "show", "status"}
_RUNS_GPG = re.compile(r"%[-+ ]?G|signature[:)]")


def git_reads(words: Sequence[Word]) -> bool:
    found = _GLOBAL.read(words)
    if not found or any(_RUNS_GPG.search(word.shape) for word in words):
        return False
    if not found.operands or found.has("--version"):
        return not found.operands
    command, *rest = found.operands
    # Some see options after a `--`: `git stash list` drops it, and `git blame` moves its last word in front of it.
    after_dashes = dropwhile(lambda word: word.value != "--", rest)
    if command.shape not in _TAKES_PATHS and any(word.may_be_option for word in list(after_dashes)[1:]):
        return False
    if options := _WITH_ANY_OPERANDS.get(command.shape):
        return options.read(rest) is not None
    match [word.value for word in found.operands]:
        case ["branch", *_]:
            return _lists(_BRANCH, rest, "--list")
        case ["tag", *_]:
            return _lists(_TAG, rest, "--list", "-l")
        case ["config", *_]:
            return _config_reads(rest)
        case ["stash", "list" | "show", *_] | ["reflog", "show" | "HEAD", *_]:
            return _HISTORY.read(rest[1:]) is not None
        case ["reflog", *_]:
            return _lists(_HISTORY, rest)
        case ["remote"] | ["remote", "-v" | "--verbose"] | ["remote", "get-url", str()] | ["version"]:
            return True
        case ["worktree", "list"] | ["worktree", "list", "--porcelain"]:
            return True
        case ["symbolic-ref", str(name)] | ["symbolic-ref", "--short" | "-q", str(name)]:
            return not name.startswith("-")
    return False


def _lists(options: Options, words: Sequence[Word], *listing: str) -> bool:
    """An operand names something to create or change, unless an option makes it a pattern."""
    found = options.read(words)
    return found is not None and (not found.operands or found.has(*listing))


def _config_reads(words: Sequence[Word]) -> bool:
    found = _CONFIG.read(words)
    if not found:
        return False
    match [word.value for word in found.operands]:
        case [] | ["list"]:
            return True
        case [str(key)] | ["get", str(key)]:
            # A word with no dot may be a subcommand, such as `edit`.
            return not key.startswith("-") and ("." in key or found.has("--get-regexp"))
    return False
