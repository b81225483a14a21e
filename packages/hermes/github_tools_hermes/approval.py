"""Puts each write to the person, and remembers what they were shown."""

import json
import logging
import uuid
from collections import deque
from typing import Any, NamedTuple

from . import host
from .cli import Cli

# Hermes gives a hook 30 seconds, and then blocks every tool for a minute.
HOOK_TIMEOUT = 25
LONGEST_LINE = 400

logger = logging.getLogger(__name__)


class Asked(NamedTuple):
    tool_id: str
    args: str
    pin: str | None


class Approvals:
    def __init__(self, cli: Cli, tools: list[dict[str, Any]]) -> None:
        self._cli = cli
        self._writes = {tool["id"]: tool for tool in tools if tool["class"] != "read"}
        # Hermes does not say when the person declines, so old entries just drop out.
        self._asked: deque[Asked] = deque(maxlen=256)

    def before_call(
        self, tool_name: str = "", args: object = None, **_: object
    ) -> dict[str, str] | None:
        """The pre_tool_call hook, which sees every tool. "approve" means: ask the person."""
        tool = self._writes.get(tool_name)
        if tool is None:
            return None
        try:
            words = ["target", tool_name, "--text", "--cwd", host.working_directory()]
            words += ["--harness-language", host.language()]
            target = self._cli.call(words, args, timeout=HOOK_TIMEOUT)
        except Exception:
            # Hermes may run a call whose hook raised, so the person is asked all the same.
            logger.exception("Could not describe a call of %s", tool_name)
            target = {"resources": ["*"], "prompt": bare_prompt(tool["title"], args)}
        self._asked.append(Asked(tool_name, as_json(args), target.get("pin")))
        key = rule_key(tool, target["resources"])
        return {"action": "approve", "message": target["prompt"], "rule_key": key}

    def pin_for(self, tool_id: str, args: object) -> str | None:
        """Hermes may retype arguments after the hook. A pin of another call only ends as stale."""
        asked = [entry for entry in self._asked.copy() if entry.tool_id == tool_id]
        matches = [entry for entry in asked if entry.args == as_json(args)] or asked
        return matches[-1].pin if matches else None


def rule_key(tool: dict[str, Any], resources: list[str]) -> str:
    """What "always" is saved under. Hermes always offers it; a key used once saves nothing."""
    if tool["class"] == "administrative" or "*" in resources:
        return f"{tool['id']}:once:{uuid.uuid4()}"
    return f"{tool['id']}:{','.join(resources)}"


def bare_prompt(title: str, args: object) -> str:
    """For when the command line gives none. A line each, so that a long text hides no other."""
    arguments = args if isinstance(args, dict) else {"arguments": args}
    lines = [f"{as_json(name)}: {as_json(value)}" for name, value in arguments.items()]
    return "\n".join([title, *map(shorten, lines)])


def shorten(line: str) -> str:
    rest = len(line) - LONGEST_LINE
    return f"{line[:LONGEST_LINE]} … and {rest} more characters" if rest > 0 else line


def as_json(args: object) -> str:
    """In ASCII, so that no character in it is invisible."""
    return json.dumps(args, sort_keys=True, default=str)
