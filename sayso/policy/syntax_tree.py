"""A parsed CEL expression: which values it reads, and the changes that Sayso makes to it."""

from collections.abc import Iterator
from typing import Any

from google.protobuf import any_pb2, descriptor_pb2, descriptor_pool, message_factory

from sayso.policy.arithmetic import WHOLE_DIVISION

Path = tuple[str, ...]
"""A variable, and the fields that are selected from it in turn."""

# The fields of `cel.expr.ParsedExpr` that are needed here, with their numbers. Protobuf keeps the others as they are.
_MESSAGES = {
    "Parsed": {"root": (2, "Expr")},
    "Expr": {
        "constant": (3, "Constant"),
        "variable": (4, "Variable"),
        "select": (5, "Select"),
        "call": (6, "Call"),
        "list": (7, "List"),
        "map": (8, "Map"),
        "loop": (9, "Loop"),
    },
    "Constant": {"text": (6, "string")},
    "Variable": {"name": (1, "string")},
    "Select": {"operand": (1, "Expr"), "field": (2, "string"), "only_tests": (3, "bool")},
    "Call": {"target": (1, "Expr"), "function": (2, "string"), "arguments": (3, "Expr*")},
    "List": {"elements": (1, "Expr*")},
    "Map": {"entries": (2, "Entry*")},
    "Entry": {"key": (3, "Expr"), "value": (4, "Expr")},
    "Loop": {"over": (2, "Expr"), "start": (4, "Expr"), "test": (5, "Expr"), "step": (6, "Expr"), "end": (7, "Expr")},
}
LOOP_GUARD = "@in_time"
_OPERATORS = {f"_{sign}_": sign for sign in "+-*/%"}
_LOOKUPS = ("_[_]", "_[?_]", "_?._")
_TAKE_POSITIONS = {*_LOOKUPS, "charAt", "substring", "indexOf", "lastIndexOf"}


def _parsed_class() -> Any:
    file, kinds = descriptor_pb2.FileDescriptorProto(name="cel.proto"), descriptor_pb2.FieldDescriptorProto
    for message, fields in _MESSAGES.items():
        described = file.message_type.add(name=message)
        for name, (number, kind) in fields.items():
            label = kinds.LABEL_REPEATED if kind.endswith("*") else kinds.LABEL_OPTIONAL
            field = described.field.add(name=name, number=number, label=label)
            if kind in ("string", "bool"):
                field.type = kinds.TYPE_STRING if kind == "string" else kinds.TYPE_BOOL
            else:
                field.type, field.type_name = kinds.TYPE_MESSAGE, f".{kind.rstrip('*')}"
    (pool := descriptor_pool.DescriptorPool()).Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Parsed"))


_Parsed = _parsed_class()


class SyntaxTree:
    def __init__(self, serialized: bytes) -> None:
        self._envelope = any_pb2.Any.FromString(serialized)
        self._parsed = _Parsed.FromString(self._envelope.value)

    def paths(self) -> set[Path]:
        """The expression reads nothing that is not at, or under, one of these."""
        return set(_paths_in(self._parsed.root))

    def as_path(self) -> Path | None:
        """The value that the expression names, if it does nothing more."""
        return _path_of(self._parsed.root, plain=True)

    def rewritten(self) -> bytes:
        """With exact arithmetic, and with a call of `LOOP_GUARD` around the test before each step of a loop."""
        _replace_operators(self._parsed.root)
        _guard_loops(self._parsed.root)
        return any_pb2.Any(type_url=self._envelope.type_url, value=self._parsed.SerializeToString()).SerializeToString()


def _children(message: Any) -> Iterator[Any]:
    for field, value in message.ListFields():
        if field.message_type:
            for part in value if field.is_repeated else [value]:
                yield from [part] if field.message_type.name == "Expr" else _children(part)


def _path_of(node: Any, *, plain: bool = False) -> Path | None:
    if node.HasField("variable"):
        return (node.variable.name.lstrip("."),)
    if node.HasField("select") and not (plain and node.select.only_tests):
        holder, field = node.select.operand, node.select.field
    elif node.call.function in _LOOKUPS[: 1 if plain else None] and node.call.arguments[1].constant.HasField("text"):
        holder, field = node.call.arguments[0], node.call.arguments[1].constant.text
    else:
        return None
    return (*path, field) if (path := _path_of(holder, plain=plain)) else None


def _paths_in(node: Any) -> Iterator[Path]:
    if path := _path_of(node):
        yield path
    else:
        for child in _children(node):
            yield from _paths_in(child)


def _replace_operators(node: Any, *, is_position: bool = False) -> None:
    call = node.call
    # A macro such as `map` gathers its results with `+`, in a variable whose name starts with @.
    if (sign := _OPERATORS.get(call.function)) and not call.arguments[0].variable.name.startswith("@"):
        call.function = WHOLE_DIVISION if sign == "/" and is_position else sign
    elif call.function == "int" and call.arguments and call.arguments[0].call.function == "_/_":
        call.arguments[0].call.function = WHOLE_DIVISION  # which keeps every digit of a large integer
    for child in _children(node):
        _replace_operators(child, is_position=is_position if sign else call.function in _TAKE_POSITIONS)


def _guard_loops(node: Any) -> None:
    for child in _children(node):
        _guard_loops(child)
    if node.HasField("loop"):
        guarded = type(node)()
        guarded.call.function = LOOP_GUARD
        guarded.call.arguments.append(node.loop.test)
        node.loop.test.CopyFrom(guarded)
