"""An answer that comes up under a finger waits longer than one that comes up elsewhere."""

import pytest

from rulebook_widgets.panels.script import panel_script
from tests.support.visit import PHONE

pytestmark = pytest.mark.slow

_NEXT_QUESTION_AT_A_CLICK = """() => {
    const panel = document.body;
    const delay = delayUnreadPresses(panel, (target, ...rest) => target.addEventListener(...rest));
    let situation = 0;
    function ask() {
        const answer = (it) => `<p><button data-control=${it} data-final=true>${it}</button>`;
        panel.innerHTML = answer("yes") + answer("no");
        delay(++situation);
    }
    panel.onclick = ask;
    ask();
}"""


def test_a_slow_second_tap_does_not_answer_the_next_question(browser):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.clock.install(time=0)
        page.goto("about:blank")
        page.clock.pause_at(60)
        page.add_script_tag(content=panel_script().replace("export default", "void"))
        page.evaluate(_NEXT_QUESTION_AT_A_CLICK)

        def held_after(milliseconds):
            page.clock.run_for(milliseconds)
            return page.locator("[aria-disabled]").all_inner_texts()

        assert held_after(500) == []
        page.get_by_text("yes").tap()
        assert held_after(100) == ["yes", "no"]
        assert held_after(500) == ["yes"]
        assert held_after(400) == []
