"""An illegal edit, as a real kernel answers it."""

import pytest
from jupyter_client.manager import run_kernel

ILLEGAL = "lesson.position('JS JS 9S AH 10D', dealer='E', upcard='KS')"


@pytest.mark.slow
def test_an_illegal_position_stops_a_checker_but_not_an_editors_run_all():
    with run_kernel() as kernel:

        def status(code, **metadata):
            request = kernel.session.msg(
                "execute_request", {"code": code, "silent": False}, metadata=metadata
            )
            kernel.shell_channel.send(request)
            return kernel.get_shell_msg(timeout=120)["content"]["status"]

        assert status("import euchre_tutor as et; lesson = et.Workbook('01-tricks')") == "ok"
        assert status(ILLEGAL, cellId="edited") == "ok"
        assert status("1 / 0", cellId="edited") == "error"
        assert status(ILLEGAL) == "error"
