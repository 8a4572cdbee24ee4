import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP
from tests.support.scorekeeper import Scorekeeper


@pytest.mark.parametrize("opener", ["Search", "Add a result"])
def test_a_click_outside_closes_a_dialog_but_selecting_text_does_not(new_page, host, opener):
    page = new_page(**DESKTOP)
    keeper = Scorekeeper(page, host.url).open("#games")
    page.get_by_role("button", name=opener).click()
    field = keeper.dialog.locator("input:not([type=radio])").first
    field.fill("Emma")
    field.hover()
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(field).to_have_value("Emma")
    page.mouse.click(2, 2)
    expect(keeper.dialog).to_have_count(0)
