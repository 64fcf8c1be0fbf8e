"""What can be checked of Windows from any system."""

import argparse
import ctypes
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from rulebook_widgets.cli.options import add_language

ROOT = Path(__file__).parent.parent


def test_a_clone_with_autocrlf_has_the_scripts_unchanged(tmp_path):
    def git(*arguments):
        subprocess.run(["git", *arguments], cwd=tmp_path, check=True, capture_output=True)

    shutil.copy(ROOT / ".gitattributes", tmp_path)
    shutil.copy(ROOT / "scripts/serve", tmp_path)
    git("init")
    git("add", ".")
    git("-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=clone/")
    assert b"\r" not in (tmp_path / "clone/serve").read_bytes()


# The numbers are Windows's for Japanese, British English and French.
@pytest.mark.parametrize(
    ("windows", "shell", "language"),
    [(0x411, "", "ja"), (0x809, "", "en"), (0x40C, "", "en"), (0x411, "en_GB.UTF-8", "en")],
)
def test_the_command_speaks_the_language_of_windows_unless_the_shell_names_one(
    windows, shell, language, monkeypatch
):
    parser = argparse.ArgumentParser()
    with monkeypatch.context() as pretend:
        for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
            pretend.setenv(name, shell)
        system = Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": windows})
        pretend.setattr(ctypes, "windll", system, raising=False)
        pretend.setattr(sys, "platform", "win32")
        add_language(parser)
    assert parser.parse_args([]).language == language
