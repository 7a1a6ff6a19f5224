"""Jinja, with the overhead trimmed that thousands of pages and repeated builds would pay."""

from collections.abc import MutableMapping
from typing import Any

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Expr
from jinja2.runtime import Context, Macro

from gpuvs.pages.jinja.escaping import as_markup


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


class _DirectContext(Context):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Jinja asks every callable whether it wants the context. None of ours does."""
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        if type(function) is not Macro:
            return function(*args, **kwargs)
        special = function.caller or function.catch_kwargs or function.catch_varargs
        if special or kwargs or len(args) != len(function.arguments):
            return function(self.eval_ctx, *args, **kwargs)
        # With every argument in its place, there is nothing for Jinja to bind.
        return as_markup(function._func(*args))


class _FinalizeOnly(CodeGenerator):
    """Our `finalize` escapes everything, so Jinja's own escaping after it would only copy."""

    def _output_child_pre(self, node: Expr, frame: Frame, finalize: Any) -> None:
        self.write("environment.finalize(")

    def _output_child_post(self, node: Expr, frame: Frame, finalize: Any) -> None:
        self.write(")")


class TunedEnvironment(Environment):
    """Without any one of these three, a pair's page takes a fifth to a third longer."""

    code_generator_class = _FinalizeOnly
    context_class = _DirectContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict in place of Jinja's chain, which every `import` and `include` walks."""
        return {**self.globals, **d} if d else self.globals
