"""The base request model, which rejects unknown fields, and the validation helpers that requests share."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema, ValidationError, model_validator
from pydantic_core.core_schema import no_info_plain_validator_function

from blackjack.contract.service import FieldError
from blackjack.inputs.suggestions import did_you_mean

_Model = TypeVar("_Model", bound=BaseModel)

_MAX_QUOTED_LENGTH = 40
_MAX_ERRORS = 20
_MESSAGES = {
    "missing": "is required",
    "greater_than": "must be above {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be below {lt}",
    "less_than_equal": "must be at most {le}",
    "string_too_short": "must have {min_length} or more characters",
    "string_too_long": "must have at most {max_length} characters",
    "too_short": "must have {min_length} or more items",
    "too_long": "must have at most {max_length} items",
    "literal_error": "must be {expected}",
    "bool": "must be true or false",
    "int": "must be a whole number",
    "float": "must be a number",
    "finite": "must be a number",
    "string": "must be text",
    "list": "must be a list",
    "dict": "must be a JSON object",
}


class InvalidInput(Exception):
    """The input failed validation. Each of `errors` names a field and says what is wrong with it."""

    def __init__(self, errors: list[FieldError]) -> None:
        self.errors = errors[:_MAX_ERRORS]
        super().__init__("; ".join(f"{error['field']}: {error['message']}" for error in self.errors))

    @classmethod
    def field(cls, field: str, message: str) -> "InvalidInput":
        return cls([{"field": field, "message": message}])

    @classmethod
    def from_pydantic(cls, errors: Iterable[Mapping[str, Any]]) -> "InvalidInput":
        return cls([_field_error(error) for error in errors])


@contextmanager
def field_errors(field: str) -> Iterator[None]:
    """Reports a `ValueError` from the block as a validation error in `field`."""
    try:
        yield
    except ValueError as error:
        raise InvalidInput.field(field, str(error)) from error


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The error message for an unknown name, with a suggestion and the valid choices."""
    names = list(known)
    if not names:
        return f"there is no {kind} {truncate(name)!r}: this request takes none"
    guess = did_you_mean(truncate(name), names)
    return f"there is no {kind} {truncate(name)!r}. {guess}The choices are {', '.join(names)}"


def match_name(kind: str, text: str, known: Collection[str]) -> str:
    """Finds a known name, ignoring letter case and treating spaces and underscores as hyphens."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    if name not in known:
        raise ValueError(unknown(kind, text, known))
    return name


def truncate(text: str) -> str:
    return text if len(text) <= _MAX_QUOTED_LENGTH else text[:_MAX_QUOTED_LENGTH] + "…"


class UnknownField(ValueError):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = truncate(name)


class RequestModel(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError('must be a JSON object, as in {"field": "value"}')
        for name in data:
            if name not in cls.model_fields:
                raise UnknownField(name, cls.explain_unknown(name))
        return {name: value for name, value in data.items() if value is not None or cls.null_is_a_value(name)}

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        return unknown("field", name, cls.model_fields)

    @classmethod
    def null_is_a_value(cls, name: str) -> bool:
        """Whether null is a real value for this field. If not, null is the same as omitting the field."""
        return False


def validated(model: type[_Model], fields: Mapping[str, object]) -> _Model:
    """Validates fields that did not arrive over HTTP, raising the same errors as the API."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InvalidInput.from_pydantic(error.errors()) from None


def default(value: object, **limits: Any) -> Any:
    """A default that is hidden from the schema, because client generators treat a field with a default as required."""
    return Field(default_factory=lambda: value, **limits)


def parsed_by(parse: Callable[[object], object], *schemas: object) -> GetPydanticSchema:
    """Annotates a field that is parsed by `parse`, and documented as matching any of the JSON `schemas`."""
    return GetPydanticSchema(lambda *_: no_info_plain_validator_function(parse), lambda *_: {"anyOf": list(schemas)})


def parse_integer(value: object) -> int:
    """Accepts `25`, `25.0` and `"25"`, but not `true`."""
    if isinstance(value, str) and (digits := re.fullmatch(r"\s*([+-]?\d{1,30})(\.0*)?\s*", value)):
        return int(digits[1])
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise ValueError("must be a whole number")


def integer_or_negative(value: object) -> int:
    """Returns -1 for anything but a whole number, so that a range check rejects it with the range in its message."""
    try:
        return parse_integer(value)
    except ValueError:
        return -1


def parse_decimal(value: object) -> object:
    return float(value) if isinstance(value, str) and re.fullmatch(r"\s*[+-]?(\d+(\.\d*)?|\.\d+)\s*", value) else value


INTEGER = BeforeValidator(parse_integer)
ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _field_error(error: Mapping[str, Any]) -> FieldError:
    cause = error.get("ctx", {}).get("error")
    path = [*error["loc"], cause.name] if isinstance(cause, UnknownField) else error["loc"]
    return {"field": ".".join(map(str, path)) or "body", "message": str(cause) if cause else _message(error)}


def _message(error: Mapping[str, Any]) -> str:
    """Pydantic's error types start with the type that was expected, as `int_parsing` does."""
    limits = {name: f"{limit:.15g}" if type(limit) is float else limit for name, limit in error.get("ctx", {}).items()}
    template = _MESSAGES.get(error["type"]) or _MESSAGES.get(
        error["type"].partition("_")[0], "is not a value that it takes"
    )
    return template.format_map(limits)
