"""Registers the tools, the approval hook and the skills."""

import json
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import host
from .approval import Approvals
from .cli import Cli, CliError

ROOT = Path(__file__).resolve().parents[3]
LIST_TIMEOUT = 30
# A call ends by itself well before this, unless it is moving a large file.
RUN_TIMEOUT = 900

EMOJI = {
    "issues": "📌",
    "pull_requests": "🔀",
    "projects": "📋",
    "repos": "📁",
    "releases": "📦",
    "actions": "🚦",
    "code": "📄",
}
OTHER_EMOJI = "🐙"

logger = logging.getLogger(__name__)


def register(ctx: Any) -> None:
    index = json.loads((ROOT / "packages/hermes/index.json").read_text(encoding="utf-8"))
    settings = read_settings(ctx, index["variables"])
    if not host.can_ask():
        logger.warning("This Hermes cannot ask before a write, so github-tools only reads.")
        settings[index["variables"]["read_only"]] = "true"
    cli = Cli(ROOT / "packages/cli/dist/main.cjs", settings)
    tools = cli.call(["list"], timeout=LIST_TIMEOUT)

    # The hook comes first, so that a failure below cannot leave a write without it.
    approvals = Approvals(cli, tools)
    ctx.register_hook("pre_tool_call", approvals.before_call)
    output = {**os.environ, **settings}.get(index["variables"]["output"], "")
    flags = [] if output.strip().lower() == "json" else ["--text"]
    emoji = host.setting(ctx, "emoji")
    for tool in tools:
        name, description = tool["id"], tool["description"]
        ctx.register_tool(
            name=name,
            toolset=f"github_{tool['toolset']}",
            schema={"name": name, "description": description, "parameters": tool["input_schema"]},
            handler=handler_for(name, cli, approvals, flags),
            description=description,
            emoji=emoji_for(tool["toolset"], emoji),
        )
    register_guidance(ctx, index, {tool["toolset"] for tool in tools})


def read_settings(ctx: Any, variables: dict[str, str]) -> dict[str, str]:
    """The command line checks the values, so that every host has the same rules."""
    settings = {}
    for name, variable in variables.items():
        value = host.setting(ctx, name)
        if value not in (None, "", []):
            settings[variable] = ",".join(map(str, value if isinstance(value, list) else [value]))
    return settings


def emoji_for(toolset: str, chosen: object) -> str:
    if isinstance(chosen, dict):
        chosen = chosen.get(toolset)
    return chosen if isinstance(chosen, str) else EMOJI.get(toolset, OTHER_EMOJI)


def handler_for(
    tool_id: str, cli: Cli, approvals: Approvals, flags: list[str]
) -> Callable[..., str]:
    def handle(args: object, **_: object) -> str:
        try:
            words = ["run", tool_id, "--cwd", host.working_directory(), *flags]
            if pin := approvals.pin_for(tool_id, args):
                words += ["--pin", pin]
            answer = cli.call(words, args, timeout=RUN_TIMEOUT)
        except CliError as error:
            answer = {"error": str(error)}
        except Exception as error:
            # A handler must never raise.
            logger.exception("%s failed", tool_id)
            answer = {"error": f"internal_error: {error}"}
        return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))

    return handle


def register_guidance(ctx: Any, index: dict[str, Any], toolsets: set[str]) -> None:
    """Hermes lists no plugin's skills to the model, so the guidance names them."""
    names = []
    for skill in index["skills"]:
        if skill["toolset"] in toolsets:
            name = skill["name"].removeprefix("github-")
            path = ROOT / "skills" / skill["name"] / "SKILL.md"
            ctx.register_skill(name, path, skill["description"])
            names.append(f"github-tools:{name}")
    guidance = index["instructions"]
    if names:
        guidance += f"\nFor how-to, use skill_view on: {', '.join(names)}."

    def on_turn(is_first_turn: bool = False, **_: object) -> dict[str, str] | None:
        return {"context": guidance} if is_first_turn else None

    if hasattr(ctx, "register_system_prompt_section"):
        ctx.register_system_prompt_section("github-tools", guidance)
    else:
        ctx.register_hook("pre_llm_call", on_turn)
