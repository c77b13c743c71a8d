"""What marshmallow offers is honoured by a `Shape`, or refused when the class is made."""

import json

import marshmallow
import pytest
from marshmallow import EXCLUDE, ValidationError, fields, validate

from schemas.base import Input, Shape, shape
from schemas.containers import Items, Part, Tally
from schemas.scalars import Text, Whole


class Point(Shape):
    """A point."""

    x = Whole("Across.")


HOOKS = ["pre_load", "post_load", "validates_schema", "validates", "pre_dump", "post_dump"]
IGNORED = {
    "load_default": None,
    "dump_default": None,
    "data_key": "y",
    "attribute": "y",
    "load_only": True,
    "dump_only": True,
    "error_messages": {"required": "Needed."},
}
MEANT_FOR_MARSHMALLOW = IGNORED | {
    "validate": bool,
    "pre_load": abs,
    "post_load": abs,
    "required": False,
    "allow_none": True,
    "many": True,
    "only": ["x"],
    "unknown": EXCLUDE,
}


def made(**members):
    return shape("Trial", "A trial.", members, Input)


@pytest.mark.parametrize("name", HOOKS)
def test_a_hook_is_refused_even_from_a_mixin(name):
    decorator = marshmallow.validates("x") if name == "validates" else getattr(marshmallow, name)
    hook = decorator(lambda *_, **__: None)
    with pytest.raises(TypeError, match=f"^Trial .* the {name} hook check"):
        made(check=hook)
    with pytest.raises(TypeError, match=name):
        type("Trial", (Point, type("Mixin", (), {"check": hook})), {})


@pytest.mark.parametrize("name", IGNORED)
def test_an_option_of_a_field_is_refused_at_any_depth(name):
    field = fields.Integer(**{name: IGNORED[name]})
    for holder in (
        field,
        Items(Items(field, "Inner."), "Outer."),
        Tally(field, "Counts.", most=3),
        fields.Tuple([field]),
    ):
        with pytest.raises(TypeError, match=f"{name}.* of the field x"):
            made(x=holder)


@pytest.mark.parametrize("name", MEANT_FOR_MARSHMALLOW)
def test_our_own_fields_do_not_take_an_option_for_documentation(name):
    option = {name: MEANT_FOR_MARSHMALLOW[name]}
    for field in (
        Whole("A number.", **option),
        Part(Point, **option),
        Items(Text("A word.", **option), "Words."),
    ):
        with pytest.raises(TypeError, match=f"{name} of the field x"):
            made(x=field)


@pytest.mark.parametrize("option", [{"many": True}, {"unknown": EXCLUDE}, {"partial": True}])
def test_another_way_of_loading_is_refused_wherever_it_is_asked_for(option):
    (name,) = option
    attempts = [
        lambda: made(Meta=type("Meta", (), option)),
        lambda: Point(**option),
        lambda: Point().load({"x": 1}, **option),
        lambda: made(x=fields.Nested(Point, **option)),
    ]
    for attempt in attempts:
        with pytest.raises(TypeError, match=name):
            attempt()


@pytest.mark.parametrize("name", ["handle_error", "on_bind_field", "error_messages", "dict_class"])
def test_an_override_is_refused(name):
    with pytest.raises(TypeError, match=name):
        made(**{name: {} if name == "error_messages" else lambda *_: None})


def test_what_is_not_refused_holds():
    number = fields.Integer(pre_load=abs, validate=validate.Range(max=9), post_load=str)
    point = fields.Nested(Point, validate=validate.Equal({"x": 1}))
    meta = type("Meta", (), {"exclude": ["gone"]})
    trial = made(numbers=Items(number, "Some."), point=point, gone=Whole("Gone."), Meta=meta)()
    good = {"numbers": [-3], "point": {"x": 1}}
    assert trial.load(good) == trial.loads(json.dumps(good)) == good | {"numbers": ["3"]}
    with pytest.raises(ValidationError) as refused:
        trial.load({"numbers": [10], "point": {"x": 2}, "gone": 1})
    assert set(refused.value.messages) == {"numbers", "point", "gone"}
