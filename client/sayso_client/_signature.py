"""A function's parameters as a JSON Schema, its arguments as JSON, and the way back."""

import inspect
import json
from collections.abc import Callable, Collection, Mapping
from inspect import BoundArguments, Parameter
from types import SimpleNamespace, UnionType
from typing import Annotated, Any, Optional, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.fields import FieldInfo

from sayso_client._values import difference, hidden_part, settled
from sayso_client.models import JsonObject

Values = dict[str, Any]
"""The arguments of one call, by the names of their parameters."""

_CONTEXTS = {
    "pydantic_ai": {"RunContext"},
    "agents": {"RunContextWrapper"},
    "langchain_core": {"RunnableConfig", "InjectedToolCallId", "BaseRunManager"},
    "langgraph": {"ToolRuntime", "Runtime", "InjectedState", "InjectedStore"},
    "mcp": {"Context"},
    "fastmcp": {"Context"},
}
"""The classes that mark a parameter as a framework's own, by package. Names spare us from importing any of them."""


class Signature:
    def __init__(self, function: Callable[..., Any], context: Collection[str], scope: Mapping[str, Any]) -> None:
        """Raises `TypeError` if a parameter cannot be shown to a reviewer. `scope` has names for string annotations."""
        self._function, self._scope = function, dict(scope)
        self._signature = inspect.signature(function)
        self.names = list(self._signature.parameters)
        if unknown := sorted(set(context) - set(self.names)):
            raise TypeError(f"`context` names `{unknown[0]}`, which is not one of its parameters.")
        passed = {*context, *({"self", "cls"} & set(self.names[:1]))}
        fields = {
            name: field
            for name, parameter in self._signature.parameters.items()
            if name not in passed and (field := self._field(parameter))
        }
        self.sent = list(fields)
        self._model = _model(fields)
        # With every argument required, a reviewer cannot remove one and have its default run unseen.
        self.schema = self._model.model_json_schema() | {"title": function.__name__, "required": self.sent}

    def return_type(self) -> Any:
        """Read late, since a method may return the class that is still being defined."""
        return self._resolved(self._signature.return_annotation)

    def bind(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Values:
        """Fills in the defaults, and gives each value that will be sent the type of its parameter."""
        bound = self._signature.bind(*args, **kwargs)
        bound.apply_defaults()
        given = {name: bound.arguments[name] for name in self.sent if not isinstance(bound.arguments[name], FieldInfo)}
        try:
            return bound.arguments | self._values(self._model.model_validate(given))
        except ValidationError as error:
            raise ValueError(f"The arguments do not fit {self._function.__name__}: {_causes(error)}") from None

    def to_json(self, values: Values) -> JsonObject:
        """Raises `ValueError` unless the JSON gives the same values back, so that it hides nothing."""
        typed = {name: values[name] for name in self.sent}
        try:
            model = self._model.model_construct(**typed)
            dumped = json.loads(model.model_dump_json(by_alias=True, round_trip=True, warnings=False))
            shown = {name: settled(typed[name], dumped[name]) for name in self.sent}
            rebuilt = self.from_json(shown)
            lost = next(filter(None, (difference(typed[name], rebuilt[name], name) for name in self.sent)), None)
        except ValueError as error:
            lost = str(error).rstrip(".")
        if lost:
            raise ValueError(
                f"This call of {self._function.__name__} was not proposed, because JSON cannot show a reviewer its "
                f"arguments as they are: {lost}. Pass plain data, or annotate the parameter with its exact type."
            )
        return shown

    def from_json(self, arguments: JsonObject) -> Values:
        try:
            return self._values(self._model.model_validate_json(json.dumps(arguments)))
        except ValidationError as error:
            raise ValueError(_causes(error)) from None

    def call(self, values: Values) -> Any:
        bound = BoundArguments(self._signature, values)
        return self._function(*bound.args, **bound.kwargs)

    def _values(self, model: BaseModel) -> Values:
        return {name: getattr(model, f"p{index}") for index, name in enumerate(self.sent)}

    def _resolved(self, annotation: Any) -> Any:
        if annotation is Parameter.empty:
            return Any
        holder = SimpleNamespace(__annotations__={"it": annotation})
        module = getattr(inspect.unwrap(self._function), "__globals__", {})
        return get_type_hints(holder, module, self._scope, include_extras=True)["it"]

    def _field(self, parameter: Parameter) -> tuple[Any, Any] | None:
        """Returns None for a framework's context."""
        try:
            if _is_context(hint := self._resolved(parameter.annotation)):
                return None
            field = _typed(parameter, hint)
            alone = _model({parameter.name: field})
            if not (cause := hidden_part(alone.__pydantic_core_schema__)):
                if parameter.name in alone.model_json_schema()["properties"]:
                    return field
                cause = "it is left out of the JSON Schema"
        except NameError as error:
            cause = f"its annotation cannot be read, as {error}"
        except PydanticUserError as error:
            cause = f"its type has no form in JSON ({error.message.splitlines()[0].split('. ')[0]})"
        raise TypeError(
            f"A reviewer could not be shown `{parameter.name}`, because {cause}. Change its type, or, if it has no "
            f"bearing on the decision, pass it through unseen with `context=[{parameter.name!r}]`."
        )


def _typed(parameter: Parameter, hint: Any) -> tuple[Any, Any]:
    """Its type and its `Field`. Plain defaults are left to `bind`."""
    if parameter.kind is Parameter.VAR_POSITIONAL:
        hint = tuple[hint, ...]
    elif parameter.kind is Parameter.VAR_KEYWORD:
        hint = dict[str, hint]
    elif parameter.default is None:
        hint = Optional[hint]  # noqa: UP045 - not every annotation takes `|`
    elif isinstance(parameter.default, FieldInfo):
        hint = Annotated[hint, parameter.default]
    name = parameter.name
    return hint, Field(alias=name, validation_alias=name, serialization_alias=name)


def _model(fields: Mapping[str, tuple[Any, Any]]) -> type[BaseModel]:
    """The fields are numbered, because Pydantic reserves names that a parameter may have."""
    numbered: dict[str, Any] = {f"p{index}": field for index, field in enumerate(fields.values())}
    return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **numbered)


def _is_context(hint: Any) -> bool:
    origin = get_origin(hint)
    if origin in (Annotated, Union, UnionType):
        return any(map(_is_context, get_args(hint)))
    marker = origin or hint
    classes = (marker if isinstance(marker, type) else type(marker)).__mro__
    return any(cls.__name__ in _CONTEXTS.get(cls.__module__.partition(".")[0], ()) for cls in classes)


def _causes(error: ValidationError) -> str:
    return "; ".join(f"`{'.'.join(map(str, one['loc']))}`: {one['msg']}" for one in error.errors()[:5]) + "."
