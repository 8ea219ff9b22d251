"""Python's names, signatures and attributes, read from the objects themselves."""

import ast
import enum
import inspect
import pkgutil
import types
import typing
from importlib import import_module
from importlib.metadata import entry_points

import punchlist
import punchlist.frameworks
from tests.promises.surface.facts import fact

# A program is handed these, and never makes one.
_HANDED_OUT = {"Store", "TaskList"}
# A record's fields can't begin with an underscore, so those that aren't public are named here.
PRIVATE_FIELDS = {
    "Task": {"assigned_by", "has_open_subtasks"},
    "ListInfo": {
        *("goal_by_person", "metadata", "strict", "require_evidence"),
        *("last_id", "foreign_revision", "session"),
    },
    "Event": {"detail"},
}
_UNPACKABLE = {"Reply"}  # Its order and length are promised too.


def package():
    yield fact("punchlist.__version__")
    yield from module(punchlist)


def frameworks():
    yield from module(punchlist.frameworks)
    for found in pkgutil.iter_modules(punchlist.frameworks.__path__):
        if not found.name.startswith("_"):
            yield from module(import_module(f"punchlist.frameworks.{found.name}"))
    for point in entry_points(group="amplifier.modules"):
        if point.module.startswith("punchlist"):
            yield fact(f"amplifier.modules {point.name}", loads=point.value)


def module(home):
    for name in home.__all__:
        path = f"{home.__name__}.{name}".removeprefix("punchlist.frameworks.")
        thing = getattr(home, name)
        if typing.is_typeddict(thing):
            yield fact(path, kind="dict")
            yield from _keys((path,), thing)
        elif inspect.isclass(thing):
            yield from _class(path, thing)
        elif callable(thing):
            yield from _function((path,), thing)
        else:
            yield from _class(path, type(thing), made=False)


def _class(path, cls, made=True):
    package = cls.__module__.partition(".")[0]
    own = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == package]
    is_record = issubclass(cls, tuple)
    bases = {parent for base in own for parent in base.__bases__} - {object, tuple}
    yield fact(
        path,
        kind="record" if is_record else "class",
        extends={base.__name__ for base in bases} or None,
        unpacks_to=cls._fields if cls.__name__ in _UNPACKABLE else None,
    )
    if issubclass(cls, enum.Enum):
        for name, member in cls.__members__.items():
            yield fact(path, name, value=member.value)
        return
    if made and not is_record and cls.__name__ not in _HANDED_OUT:
        yield from _function((path, "()"), cls.__init__)
    # What overrides a framework's own method is that framework's to promise, and follows it.
    theirs = {name for base in cls.__mro__ if base not in own for name in dir(base)}
    for name in _attributes(own) - theirs - PRIVATE_FIELDS.get(cls.__name__, set()):
        if not name.startswith("_") or name in ("__enter__", "__exit__"):
            yield from _member(path, cls, name)


def _attributes(classes):
    names = set()
    for cls in classes:
        names |= {*vars(cls), *inspect.get_annotations(cls)}
        for method in filter(inspect.isfunction, vars(cls).values()):
            if method.__name__ == "__init__" and method.__code__.co_filename.endswith(".py"):
                names |= _set_on_self(method)
    return names


def _set_on_self(method):
    nodes = ast.walk(ast.parse(f"if True:\n{inspect.getsource(method)}"))
    stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return {node.attr for node in stored if ast.unparse(node.value) == "self"}


def _member(path, cls, name):
    member = getattr(cls, name, None)
    if inspect.isroutine(member) and hasattr(member, "__code__"):
        yield from _function((path, name), member)
    elif isinstance(member, property):
        yield fact(path, name, kind="attribute", **_gives(member.fget.__annotations__["return"]))
    else:
        annotation = inspect.get_annotations(cls).get(name, typing.Any)
        yield fact(path, name, kind="attribute", **_gives(annotation))


def _function(path, function):
    signature = inspect.signature(function)
    is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    kind = "async function" if is_async else "function"
    # A result where there was none harms nobody.
    result = {} if signature.return_annotation is None else _gives(signature.return_annotation)
    yield fact(*path, kind=kind, **result)
    parameters = [p for p in signature.parameters.values() if p.name != "self"]
    for position, parameter in enumerate(parameters, 1):
        if typing.get_origin(parameter.annotation) is typing.Unpack:
            yield from _keys(path, *typing.get_args(parameter.annotation))
        elif parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield fact(*path, "*" if parameter.kind is parameter.VAR_POSITIONAL else "**")
        else:
            yield _parameter(path, parameter, position)


def _parameter(path, parameter, position):
    has_default = parameter.default is not parameter.empty
    return fact(
        *path,
        f"argument {position}" if parameter.kind is parameter.POSITIONAL_ONLY else parameter.name,
        position=None if parameter.kind is parameter.KEYWORD_ONLY else position,
        required=None if has_default else True,
        default=_default(parameter.default) if has_default else None,
        accepts=_alternatives(parameter.annotation),
    )


def _default(value):
    return value if isinstance(value, str | int | float) else repr(value)


def _keys(path, typed_dict):
    for key, annotation in typing.get_type_hints(typed_dict).items():
        required = key in typed_dict.__required_keys__ or None
        yield fact(*path, key, required=required, accepts=_alternatives(annotation))


def _gives(annotation):
    """A program must expect new statuses and the like, so those are values and not types."""
    trait = "values" if typing.get_origin(annotation) is typing.Literal else "gives"
    return {trait: _alternatives(annotation)}


def _alternatives(annotation):
    """The types that an annotation allows, or None for any."""
    names = set(_names(annotation))
    return None if annotation is inspect.Parameter.empty or names & {"Any", "object"} else names


def _names(annotation):
    """Spelled here, since `repr` differs from one Python to the next."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        return annotation.split(" | ")
    if isinstance(annotation, list):
        return [f"({', '.join(map(_spelled, annotation))})"]
    if origin in (typing.Union, types.UnionType):
        return [name for argument in arguments for name in _names(argument)]
    if origin is typing.Literal:
        return list(arguments)
    if origin:
        return [f"{origin.__name__}<{', '.join(map(_spelled, arguments))}>"]
    special = {None: "None", types.NoneType: "None", ...: "..."}
    return [special.get(annotation) or annotation.__name__]


def _spelled(annotation):
    return " | ".join(sorted(_names(annotation)))
