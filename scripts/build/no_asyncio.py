"""Ships in the page's standard library under the name `asyncio`.

Pyodide sets up an event loop as it starts, and the real module costs a large part of that start
(manual/performance.md). Our API is synchronous, so the loop never runs. These are the names
that the set-up touches; a Pyodide that wants others fails the build.
"""

from typing import Generic, NoReturn, TypeVar

_Result = TypeVar("_Result")


class AbstractEventLoop: ...


class DefaultEventLoopPolicy: ...


class Handle: ...


class Future(Generic[_Result]): ...


class Task(Future[_Result]): ...


class InvalidStateError(Exception): ...


def _ignore(loop: object) -> None: ...


def _refuse(*arguments: object, **options: object) -> NoReturn:
    raise NotImplementedError("This Python ships without asyncio.")


set_event_loop_policy = _set_running_loop = _ignore
ensure_future = get_event_loop = run = sleep = _refuse
