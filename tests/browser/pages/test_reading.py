"""The home page's pictures, and the four chapters with their folded asides."""

from playwright.sync_api import expect

from tests.support.pages import ROOTS

CHAPTERS = [f"rules/{name}/" for name in ("setup", "turn", "columns", "scoring")]


def test_the_first_picture_is_whole_on_a_phones_first_screen(page, host):
    for root in ROOTS.values():
        page.goto(host.url + root)  # at the root, under the offer of another language
        picture, tabs = (page.locator(it).first.bounding_box() for it in ("figure", ".site-tabs"))
        assert picture["y"] + picture["height"] <= tabs["y"], root


def test_each_picture_links_to_its_chapter_and_they_end_on_scoring(page, host):
    page.goto(f"{host.url}en/")
    assert [link.get_attribute("href") for link in page.locator("figure a").all()] == [
        "rules/setup/#deal",
        "rules/turn/#turn-choice",
        "rules/columns/#column-cleared",
        "rules/scoring/#round-end",
        "rules/scoring/#finisher-doubled",
        "rules/scoring/#game-end",
    ]
    page.get_by_role("link", name="Start scoring").tap()
    expect(page).to_have_url(f"{host.url}en/calculator/")


def test_the_french_chapters_take_14_screens_with_one_picture_a_rule_at_most(page, host):
    height = 0
    for address in CHAPTERS:
        page.goto(host.url + address)
        height += page.evaluate("document.fonts.ready.then(() => document.body.scrollHeight)")
        assert max(rule.locator("figure").count() for rule in page.locator(".rule").all()) == 1
    assert height <= 14 * 640


def test_an_aside_opens_for_a_link_and_for_a_search_result(page, host):
    colours, edition = page.get_by_text("dark blue"), page.get_by_text("follow the English leaflet")
    page.goto(f"{host.url}en/rules/setup/#next-round-starter")
    expect(edition).to_be_visible()
    expect(colours).to_be_hidden()
    page.locator("[data-search-open]").click()
    page.keyboard.type("dark blue\n")
    expect(page.locator(".rule").get_by_text("dark blue")).to_be_in_viewport()


def test_asides_open_for_the_printer_and_fold_again_after(page, host):
    page.goto(f"{host.url}en/strategy/#method")
    opened = page.locator("main details[open]")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(opened).to_have_count(page.locator("main details").count())
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(opened).to_have_count(1)


def test_every_rule_has_the_same_border(page, host):
    page.goto(f"{host.url}about/")
    borders = page.locator(".rule").evaluate_all(
        "all => all.map((it) => getComputedStyle(it).border)"
    )
    assert len(borders) == 7 and len(set(borders)) == 1


def test_under_the_title_are_the_lesson_a_question_and_the_pdfs(page, host):
    page.goto(f"{host.url}en/")
    learn, question, pdf = page.locator(".home .chips a").all()
    assert [it.get_attribute("href") for it in (learn, pdf)] == ["learn/", "print/"]
    question.tap()
    expect(page.locator("dialog.search input")).to_be_focused()
    expect(page).to_have_url(f"{host.url}en/")


def test_a_wide_header_has_room_for_the_full_rules_and_the_questions(new_page, host):
    page = new_page(viewport={"width": 900, "height": 700})
    for root in ROOTS.values():
        page.goto(f"{host.url}{root}about/")
        rules, questions = page.locator(".site-links a:visible").all()
        assert rules.evaluate("it => it.href") == f"{host.url}{root}rules/setup/"
        assert page.locator(".site-links").evaluate("it => it.scrollWidth <= it.clientWidth"), root
        questions.click()
        expect(page).to_have_url(f"{host.url}{root}rules/faq/")
