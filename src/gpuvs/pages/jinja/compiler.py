"""Compiles the bundled templates to plain Python, which renders a pair's page in half the time.

Jinja sends every `a.b`, call and printed value through functions of its own, so that `a.b` may be
a key or be missing, and a function may ask for the context. The bundled templates need none of
that. A publisher's get all of Jinja.
"""

from collections.abc import Collection, MutableMapping
from io import StringIO
from types import FunctionType
from typing import Any

from jinja2 import BytecodeCache, Environment, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame, MacroRef

from gpuvs.pages.jinja.escaping import as_markup


class _PlainPython(CodeGenerator):
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        self.write("(")
        arguments = [
            *(("", argument) for argument in node.args),
            ("*", node.dyn_args),
            *((f"{argument.key}=", argument.value) for argument in node.kwargs),
            ("**", node.dyn_kwargs),
        ]
        for prefix, value in arguments:
            if value:
                self.write(prefix)
                self.visit(value, frame)
                self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """A function with the macro's parameters, around the body that Jinja has just written."""
        defaults = {argument.name: "missing" for argument in macro_ref.node.args}
        if macro_ref.accesses_caller:
            defaults["caller"] = "undefined('this macro needs a call block')"
        parameters = ", ".join(f"{name}={default}" for name, default in defaults.items())
        function = f"lambda {parameters}: _markup(_body({', '.join(defaults)}))"
        bound = f"(lambda _body, _markup: {function})(macro, environment.as_markup)"
        self.write(f"environment.named({bound}, {getattr(macro_ref.node, 'name', 'caller')!r})")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Our `finalize` escapes everything, so Jinja's own escaping after it would only copy."""
        self.write("(_text if type(_text := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(") is Markup else environment.finalize(_text))")


class PlainEnvironment(Environment):
    as_markup = staticmethod(as_markup)
    own: Collection[str] = ()
    """The names of the publisher's templates."""

    @staticmethod
    def named(macro: FunctionType, name: str) -> FunctionType:
        """So that Python's error for a wrong argument says which macro was called."""
        macro.__qualname__ = name
        return macro

    def _generate(
        self,
        source: nodes.Template,
        name: str | None,
        filename: str | None,
        defer_init: bool = False,
    ) -> str:
        compiler, code = CodeGenerator if name in self.own else _PlainPython, StringIO()
        compiler(self, name, filename, code, defer_init).visit(source)
        return code.getvalue()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict in place of Jinja's chain, which every `import` and `include` walks."""
        return {**self.globals, **d} if d else self.globals


class _CompiledTemplates(BytecodeCache):
    """Keeps compiled templates between the rebuilds of `serve`. Jinja checks their source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


COMPILED = _CompiledTemplates()
