"""A request that ignores nothing, and says which field is wrong."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema, ValidationError, model_validator
from pydantic_core.core_schema import no_info_plain_validator_function

from blackjack.contract.service import FieldError
from blackjack.inputs.suggestions import did_you_mean

_Model = TypeVar("_Model", bound=BaseModel)

_QUOTED = 40
_LISTED = 20


class Invalid(Exception):
    def __init__(self, errors: list[FieldError]) -> None:
        self.errors = errors[:_LISTED]
        super().__init__("; ".join(f"{error['field']}: {error['message']}" for error in self.errors))

    @classmethod
    def field(cls, field: str, message: str) -> "Invalid":
        return cls([{"field": field, "message": message}])

    @classmethod
    def from_pydantic(cls, errors: Iterable[Mapping[str, Any]]) -> "Invalid":
        return cls([_field_error(error) for error in errors])


@contextmanager
def field_errors(field: str) -> Iterator[None]:
    """Lay the engine's complaint at the field that caused it."""
    try:
        yield
    except ValueError as error:
        raise Invalid.field(field, str(error)) from error


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    names = list(known)
    if not names:
        return f"there is no {kind} {shortened(name)!r}: this request takes none"
    guess = did_you_mean(shortened(name), names)
    return f"there is no {kind} {shortened(name)!r}. {guess}The choices are {', '.join(names)}"


def name_among(kind: str, written: str, known: Collection[str]) -> str:
    """Capitals, and spaces or underscores for hyphens, are forgiven."""
    name = re.sub(r"[\s_]+", "-", written.strip().lower())
    if name not in known:
        raise ValueError(unknown(kind, written, known))
    return name


def shortened(text: str) -> str:
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"


class UnknownField(ValueError):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = shortened(name)


class RequestModel(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, frozen=True)
    field_noun: ClassVar[str] = "field"

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError('must be a JSON object, as in {"field": "value"}')
        for name in data:
            if name not in cls.model_fields:
                raise UnknownField(name, cls.explain_unknown(name))
        return {name: value for name, value in data.items() if value is not None or cls.null_is_a_value(name)}

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        return unknown(cls.field_noun, name, cls.model_fields)

    @classmethod
    def null_is_a_value(cls, name: str) -> bool:
        """Otherwise null is as good as leaving the field out."""
        return False


def validated(model: type[_Model], fields: Mapping[str, object]) -> _Model:
    """For a caller who does not come through the API."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise Invalid.from_pydantic(error.errors()) from None


def default(value: object, **limits: Any) -> Any:
    """One that the description does not show, where it would make the field a required one in generated clients."""
    return Field(default_factory=lambda: value, **limits)


def read_by(read: Callable[[object], object], *forms: object) -> GetPydanticSchema:
    """A field that one function reads, in any of these JSON Schema forms."""
    return GetPydanticSchema(lambda *_: no_info_plain_validator_function(read), lambda *_: {"anyOf": list(forms)})


def several_of(known: Collection[str]) -> Any:
    """The type of a field that takes a list of these names."""

    def read(value: object) -> tuple[str, ...]:
        if not isinstance(value, list) or len(value) > len(known) or not all(isinstance(one, str) for one in value):
            raise ValueError(f"must be a list that has any of these names, each once: {', '.join(known)}")
        return tuple(name_among("choice", one, known) for one in value)

    names = {"type": "array", "items": {"type": "string", "enum": list(known)}, "uniqueItems": True}
    return Annotated[tuple[str, ...], read_by(read, names)]


def whole_number(value: object) -> int:
    """`25`, `25.0` or `"25"`, but not `true`."""
    if isinstance(value, str) and (digits := re.fullmatch(r"\s*([+-]?\d{1,30})(\.0*)?\s*", value)):
        return int(digits[1])
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise ValueError("must be a whole number")


def decimal(value: object) -> object:
    return float(value) if isinstance(value, str) and re.fullmatch(r"\s*[+-]?(\d+(\.\d*)?|\.\d+)\s*", value) else value


def _plain_word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


WHOLE = BeforeValidator(whole_number)
DECIMAL = BeforeValidator(decimal)
ANY_CASE = BeforeValidator(_plain_word)


def _field_error(error: Mapping[str, Any]) -> FieldError:
    cause = error.get("ctx", {}).get("error")
    path = [*error["loc"], cause.name] if isinstance(cause, UnknownField) else error["loc"]
    message = str(cause) if cause else "is needed" if error["type"] == "missing" else error["msg"]
    return {"field": ".".join(map(str, path)) or "body", "message": message.replace("Input should", "must", 1)}
