"""What `serve` and `lab` say before they start."""

import argparse
import ipaddress
import os
import re
import socket

import pytest
import segno

from rulebook_engine import InputError
from rulebook_engine.core.game import game_ids
from rulebook_widgets.cli import hosting, main, serve


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_is_named(command, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main([command, "--no-browser", "--port", str(port), "--language", "en"]) == 2
    assert f"Port {port} is already in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    "options",
    [
        ["--port", "70000"],
        ["--port", "x"],
        ["--max-learners", "0"],
        ["--token", ""],
        ["--base-url", "/my tutor/"],
        ["--base-url", "https://club.example/tutor/"],
        ["--base-url", "/../"],
    ],
    ids=" ".join,
)
def test_a_bad_option_is_named(options, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", *options])
    assert stopped.value.code == 2
    assert f"argument {options[0]}" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--pack", "--notebooks"])
def test_a_missing_file_is_named(option, tmp_path, capsys):
    assert main(["serve", "--no-browser", "--port", "0", option, str(tmp_path / "absent")]) == 2
    assert "absent" in capsys.readouterr().err


def test_packs_reach_kernels_as_absolute_paths_one_for_each_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEBOOK_TUTOR_PACKS", "")
    names = [f"私の {game}.toml" for game in game_ids()]
    for name, game in [*zip(names, game_ids(), strict=True), ("second.toml", game_ids()[0])]:
        (tmp_path / name).write_text(f'format = 1\ngame = "{game}"\n[components]\n')
    hosting.share_packs(names, "en")
    assert os.environ["RULEBOOK_TUTOR_PACKS"].split(os.pathsep) == [str(tmp_path / name) for name in names]
    with pytest.raises(InputError, match=r"second\.toml is a second pack"):
        hosting.share_packs([*names, "second.toml"], "en")


def test_a_link_names_an_address_that_a_phone_could_use():
    assert hosting.reachable_at("::1") == ["[::1]"]
    addresses = [ipaddress.ip_address(host) for host in hosting.reachable_at("0.0.0.0")]
    assert not any(address.is_unspecified for address in addresses)
    assert addresses[-1].is_loopback


def announcement(link, options, capsys):
    parser = argparse.ArgumentParser()
    serve.configure(parser)
    serve.announce([link], parser.parse_args([*options, "--no-browser", "--language", "en"]))
    return capsys.readouterr().out


def test_a_shared_link_is_printed_as_a_qr_code(capsys):
    link = "http://192.0.2.7:8866/?token=sesame"
    told = announcement(link, ["--host"], capsys)
    # Each character is two modules, one above the other, and draws the light ones.
    halves = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}
    lines = re.findall(r"^[█▀▄ ]{20,}$", told, re.MULTILINE)
    rows = [[halves[character][half] for character in line] for line in lines for half in (0, 1)]
    wanted = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    assert rows[: len(wanted)] == wanted


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])
def test_no_phone_is_invited_to_an_address_that_it_cannot_reach(host, capsys):
    told = announcement(f"http://{host}:8866/?token=sesame", ["--host", host.strip("[]")], capsys)
    assert "Only this machine can connect" in told
    assert "phone" not in told
    assert "█" not in told


def test_no_token_without_host_says_that_it_changes_nothing(capsys):
    assert "--no-token changes nothing" in announcement("http://localhost:8866/", ["--no-token"], capsys)
