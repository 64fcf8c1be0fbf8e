"""Which servers invite phones, and which token a restarted one has."""

import argparse
import logging
import os
import stat
import time
from pathlib import Path

import pytest

from rulebook_widgets.cli import kept_token, serve
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.server.frontend import Frontend, Phones


def scripts(*phones):
    frontend = Frontend("/tutor/", logging.getLogger(), *phones)
    return page.scripts(frontend.page_config("kernel"), frontend.own_assets)


def test_a_jupyter_server_invites_no_phones():
    assert "page-phones" not in scripts()


def test_a_token_stays_text_in_the_page():
    told = scripts(Phones(origin="", token='"><b>'))
    assert ("page-phones" in told, "<b>" in told) == (True, False)


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_token, "user_state_path", lambda *_, **__: tmp_path / "state")
    return tmp_path / "state"


def token_of(*options, folder="class"):
    serve.configure(parser := argparse.ArgumentParser())
    with serve._chosen_token(parser.parse_args(["--host", "0.0.0.0", *options]), Path(folder)) as token:
        return token.text


def test_a_restart_keeps_the_token_where_only_its_owner_can_read_it(state):
    assert token_of() == token_of() != token_of("--port", "9000")
    assert {stat.S_IMODE(file.stat().st_mode) for file in state.iterdir()} == {0o600}


@pytest.mark.parametrize("options", [["--new-token"], ["--token", "mine"], ["--no-token"]])
def test_a_token_that_was_replaced_never_comes_back(state, options):
    first = token_of()
    assert first not in (token_of(*options), token_of())


def test_a_token_is_not_kept_for_another_site_or_day_or_for_any_free_port(state):
    tokens = [token_of(), token_of(folder="exam"), token_of("--port", "0"), token_of("--port", "0")]
    (file,) = state.iterdir()
    os.utime(file, (0, time.time() - 13 * 3600))
    assert len({*tokens, token_of(folder="exam")}) == 5


@pytest.mark.parametrize("content", [b"\xff", b"[]", b'{"format": 1, "token": "", "site": "class"}'])
def test_a_damaged_file_gives_a_new_token(state, content):
    token_of()
    (state / "token-8866.json").write_bytes(content)
    assert len(token_of()) == 24


def test_a_server_starts_where_nothing_can_be_kept(state):
    state.write_text("a file in the folder's place")
    assert len(token_of()) == 24
