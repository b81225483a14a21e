import os
import shutil
import sys
from types import SimpleNamespace

import pytest

READ, COMMENT = "github_issue_read", "github_issue_comment"


def view(hermes, issue):
    return hermes.call(READ, method="view", issue=issue)


def test_a_read_runs_unasked_in_the_project(load):
    hermes = load()
    assert hermes.ask(READ, method="view", issue=1) is None
    assert hermes.ask("terminal", command="ls") is None
    assert "acme/widgets" in view(hermes, 1)["result"]


def test_a_write_asks_for_its_target_by_title(load):
    hermes = load(output="json")
    title = view(hermes, 2)["result"]["issue"]["title"]
    question = hermes.ask(COMMENT, issue=2, body="One.\nTwo.")

    assert question["action"] == "approve"
    assert question["rule_key"] == "github_issue_comment:acme/widgets"
    assert question["message"].startswith(f'Comment on an issue: acme/widgets#2 "{title}"')
    assert question["message"].endswith("Body:\n> One.\n> Two.")
    assert hermes.call(COMMENT, issue=2, body="One.\nTwo.")["result"]["issue"] == 2


def test_a_target_that_changed_is_stale_even_with_retyped_arguments(load):
    hermes = load()
    hermes.ask(COMMENT, issue=3, body="Too late.")
    load().call("github_issue_edit", issue=3, title="Something else")

    assert hermes.call(COMMENT, issue="3", body="Too late.")["error"].startswith("stale: ")
    assert "Too late." not in view(hermes, 3)["result"]


def test_a_call_that_github_cannot_describe_shows_every_argument(load):
    os.environ["GH_TOKEN"] = token = "dummy-token-of-a-real-length"
    message = load().ask(COMMENT, issue=9999, body=token + "x" * 3000)["message"]
    assert "9999" in message
    assert token not in message


def test_an_unclear_target_is_never_saved(load):
    hermes = load()
    keys = {hermes.ask(COMMENT, issue=1, body="x", repo="?")["rule_key"] for _ in range(2)}
    assert len(keys) == 2


def test_an_admin_call_is_never_saved(load):
    hermes = load(toolsets="actions")
    first, second = (hermes.ask("github_run_rerun", run=30000000001) for _ in range(2))
    assert "acme/widgets 30000000001" in first["message"]
    assert first["rule_key"] != second["rule_key"]


def test_the_language_falls_back_to_that_of_hermes(load):
    os.environ["HERMES_LANGUAGE"] = "zh"
    assert load().ask(COMMENT, issue=1, body="x")["message"].startswith("评论议题")
    assert load(language="ja").ask(COMMENT, issue=1, body="x")["message"].startswith("Issue に")


def test_a_setting_beats_its_variable(load):
    os.environ["GITHUB_TOOLS_READ_ONLY"] = "true"
    assert COMMENT not in load().tools
    hermes = load(read_only=False, toolsets=["issues"], exclude_tools=["github_issue_close"])
    assert COMMENT in hermes.tools
    assert "github_issue_close" not in hermes.tools


def test_an_unknown_value_stops_start_up(load):
    with pytest.raises(Exception, match="Valid values: issues"):
        load(toolsets="isues")


@pytest.mark.parametrize(
    ("emoji", "expected"), [(None, "📌"), ("", ""), ({"issues": "🐞"}, "🐞"), ({"code": ""}, "📌")]
)
def test_emoji(load, emoji, expected):
    assert load(emoji=emoji).tools[READ]["emoji"] == expected


def test_skills_follow_the_toolsets(load):
    hermes = load(toolsets="issues")
    assert hermes.skills["issues"].is_file()
    assert "pull-requests" not in hermes.skills
    assert "github-tools:issues" in hermes.sections["github-tools"]


def test_guidance_points_at_no_skill_when_there_is_none(load):
    assert "skill_view" not in load(toolsets="gists").sections["github-tools"]


def test_a_failure_is_an_error_result(load):
    assert view(load(), 9999)["error"].startswith("not_found: ")


def test_a_hermes_that_cannot_ask_only_reads(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "hermes_cli", SimpleNamespace(__version__="0.17.0"))
    assert list(load(toolsets="issues").tools) == [READ]


def test_a_write_still_asks_when_node_is_gone(load, monkeypatch):
    hermes = load()
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    question = hermes.ask(COMMENT, issue=17, body="Hello" + "x" * 3000)
    assert question["action"] == "approve"
    assert "Hello" in question["message"]
    assert "more characters" in question["message"]
    assert "17" in question["message"]
    assert "Node was not found" in view(hermes, 1)["error"]


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege there.")
def test_node_is_found_again_after_an_upgrade(load, tmp_path):
    old, new = tmp_path / "old/node", tmp_path / "node/bin/node"
    old.parent.mkdir()
    old.symlink_to(shutil.which("node"))
    os.environ["PATH"] = str(old.parent)
    hermes = load()

    new.parent.mkdir(parents=True)
    old.rename(new)
    assert "result" in hermes.call(READ, method="view", issue="acme/widgets#1")


def test_a_remote_terminal_folder_does_not_stop_calls(load, tmp_path):
    hermes = load()
    os.environ["TERMINAL_CWD"] = str(tmp_path / "elsewhere")
    assert "result" in view(hermes, "acme/widgets#9")
