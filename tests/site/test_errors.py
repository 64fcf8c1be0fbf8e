"""What a page's kernel tells whoever listens to it."""

import pytest
from jupyter_client.manager import run_kernel

pytestmark = pytest.mark.slow


def test_a_visitor_who_listens_while_the_cells_run_hears_no_source():
    heard = []
    with run_kernel() as client:
        guard = "from rulebook_widgets.site.server.errors import keep_to_the_log; keep_to_the_log('a', 'en')"
        client.execute_interactive(guard, silent=True)
        client.execute_interactive("print(6 * 7)  # hidden\n1 / 0", output_hook=heard.append)
    told = str([message["content"] for message in heard])
    assert "42" in told
    assert "hidden" not in told
    assert "1 / 0" not in told
