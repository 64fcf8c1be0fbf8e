"""A JupyterHub in which each learner logs in and lands on the dashboard. See docs/hosting.md."""

import sys
from pathlib import Path

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import DASHBOARD

c = get_config()  # noqa: F821

# Put a proxy that speaks HTTPS in front, since passwords pass through here.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# The machine's own accounts log in, but only those in learners.txt. Removing a name locks it out.
lines = (Path(__file__).parent / "learners.txt").read_text(encoding="utf-8-sig").splitlines()
c.Authenticator.allowed_users = {name for line in lines if (name := line.partition("#")[0].strip())}
c.Authenticator.allow_all = False
c.Authenticator.allow_existing_users = False

# The lockdown is this command itself, so a server can't start without it. -I keeps a learner's modules out.
c.Spawner.cmd = [sys.executable, "-I", "-m", "rulebook_widgets.site.lockdown"]
c.Spawner.notebook_dir = str(notebooks_folder())
c.Spawner.default_url = f"/voila/render/{DASHBOARD}"
c.Spawner.http_timeout = 120
c.Spawner.disable_user_config = True
