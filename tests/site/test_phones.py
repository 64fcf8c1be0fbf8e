"""Which servers let the host's script draw a QR code."""

import logging

import pytest

from rulebook_widgets.site.pages import page
from rulebook_widgets.site.server.frontend import Frontend


@pytest.mark.parametrize(("phones", "has_code"), [(["open"], True), (["locked"], False), ([], False)])
def test_only_a_server_that_is_open_to_all_names_the_library(phones, has_code):
    frontend = Frontend("/tutor/", logging.getLogger(), *phones)
    assert ('id="page-qr"' in page.scripts(frontend.page_config("kernel"), frontend.own_assets)) == has_code
