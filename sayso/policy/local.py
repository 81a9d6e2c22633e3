"""A call on its caller's own machine: where it runs, what it is made of, and whether it may go unasked."""

from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from sayso.base.errors import shorten
from sayso.base.values import JsonObject
from sayso.base.wire import Label, Strict, fit_to_store
from sayso.policy.shell import Command, parse_command, protected_by

LocalPath = Annotated[str, StringConstraints(min_length=1, max_length=4096), AfterValidator(fit_to_store)]
LocalPaths = Annotated[list[LocalPath], Field(max_length=1000)]


class Local(Strict):
    model_config = ConfigDict(frozen=True)

    folder: LocalPath
    """Where the call runs. The same arguments in another folder are another call."""
    home: LocalPath | None = None
    """What `~` means there."""
    shell: Label | None = None
    """The argument that holds a bash command."""
    reads: bool = False
    """The tool itself only reads. For a shell, its command decides."""
    paths: LocalPaths = []
    """The files that the call reads or writes, as absolute paths with links resolved."""
    protected: LocalPaths = []
    """A call that touches one of these places always waits. `*` matches within a name, and `**/` is any folder."""

    def command(self, arguments: JsonObject) -> Command | None:
        text = self._text(arguments)
        return None if text is None else parse_command(text)

    def only_reads(self, arguments: JsonObject) -> bool:
        command = self.command(arguments)
        return self.reads if self.shell is None else command is not None and command.reads

    def protected_place(self, arguments: JsonObject) -> str | None:
        text, reads = self._text(arguments), self.only_reads(arguments)
        place = protected_by(self.protected, self.folder, self.home or "~", paths=self.paths, command=text, reads=reads)
        return place and shorten(place, 200)

    def problem(self, arguments: JsonObject) -> str | None:
        """Why nobody can say what the command would run."""
        if command := self.command(arguments):
            return command.problem
        return self.shell and f"The argument {self.shell!r} does not hold a command."

    def scope(self, arguments: JsonObject) -> JsonObject:
        """What a policy tests as `local`. An empty list is left out, since every test of all its members would hold."""
        command = self.command(arguments)
        parts = [
            {"program": part.program, "words": list(part.words), "text": part.text, "reads": part.reads}
            for part in (command.parts if command else ())
        ]
        lists = {name: found for name, found in (("parts", parts), ("paths", self.paths)) if found}
        return {"folder": self.folder, "reads": self.only_reads(arguments), **lists}

    def _text(self, arguments: JsonObject) -> str | None:
        return text if self.shell and isinstance(text := arguments.get(self.shell), str) else None
