"""Reads the expression of `find`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sayso.policy.shell.words import ANY, FOUND, UNKNOWN, Word, name_set

_ALONE = name_set(
    """-a -and -depth -empty -executable -false -follow -H -L -ls -mount -nogroup -not -nouser -o -or -P -print -print0
    -prune -quit -readable -true -writable -xdev"""
)
_WITH_VALUE = name_set(
    """-amin -atime -cmin -ctime -group -ilname -iname -inum -ipath -iregex -iwholename -links -lname -maxdepth
    -mindepth -mmin -mtime -name -newer -newermt -path -perm -printf -regex -regextype -samefile -size -type -user
    -wholename -xtype"""
)


@dataclass
class Find:
    own: list[Word] = field(default_factory=list)
    commands: list[list[Word]] = field(default_factory=list)
    reads: bool = True
    """Whether it changes nothing, apart from what its commands do."""


def read_find(words: Sequence[Word]) -> Find:
    find = Find()
    rest = iter(words)
    for word in rest:
        find.own.append(word)
        if word.value in ("-exec", "-execdir", "-ok", "-okdir"):
            command = list(_until_terminator(rest))
            find.reads &= word.value == "-exec" and not any(map(_may_end_command, command))
            find.commands.append([_with_path(each) for each in command])
        elif word.value in _WITH_VALUE and (value := next(rest, None)):
            find.own.append(value)
            # Another version of find may take no value here, and would see an action.
            find.reads &= value.single and not re.match("-[a-z]{2}", value.shape)
        elif word.value not in _ALONE and word.may_be_option:
            find.reads = False
    return find


def _until_terminator(words: Iterator[Word]) -> Iterator[Word]:
    previous = ""
    for word in words:
        if word.value == ";" or (word.value == "+" and previous == "{}"):
            return
        previous = word.shape
        yield word


def _may_end_command(word: Word) -> bool:
    """The find of a Mac looks only at a word's first character, and would take what follows for its own actions."""
    return word.value is None or word.value.startswith((";", "+"))


def _with_path(word: Word) -> Word:
    """`{}` may be several paths, which the `*` stands for."""
    if word.shape == "{}":
        return Word(word.source, FOUND + ANY)
    return Word(word.source, word.shape.replace("{}", UNKNOWN), word.splits)
