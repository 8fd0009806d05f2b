"""Starting Python, and what a reader sees when it will not start or stops."""

from playwright.sync_api import expect

from pyrules.ravens_hollow import Refuse, RollForBully
from tests.support import chromium
from tests.support.phone import Phone
from tests.support.reading import check_one_engine_serves_the_visit, roll_a_die

WORLD = 'play-aid[name="misunderstood.world"]'


def python_worker(phone):
    return next(worker for worker in reversed(phone.page.workers) if worker.url.startswith("blob:"))


def run_python(phone, code):
    script = "async ([url, code]) => void (await (await import(url)).loadPyodide()).runPython(code)"
    python_worker(phone).evaluate(script, [f"{phone.url}assets/runtime/interpreter.js", code])


def test_one_engine_serves_the_whole_visit(new_phone):
    phone = new_phone()
    check_one_engine_serves_the_visit(phone)


def test_without_scripts_the_rules_charts_and_sample_odds_are_there(new_phone):
    page = new_phone(java_script_enabled=False).visit("misunderstood/rules/").page
    expect(page.get_by_role("cell", name="You +1, friend +1").first).to_be_visible()
    expect(page.locator(f"{WORLD} .figure").first).to_have_text("79.5%")


def test_what_is_entered_before_the_engine_is_up_is_kept_and_answered(new_phone, own_host):
    own_host.held = ".wasm"
    aid = new_phone(own_host.url).visit("misunderstood/rules/").page.locator(WORLD)
    aid.locator("[name=actor]").fill("9")
    aid.get_by_role("button", name="Roll").click()
    expect(aid).to_have_attribute("data-state", "loading")
    own_host.released.set()
    expect(aid.locator(".die")).not_to_have_count(0)
    expect(aid.locator(".rolls li").first.locator(".die")).to_have_count(9)


def test_search_does_not_wait_for_the_engine(new_phone, own_host):
    own_host.held = ".wasm"
    found = new_phone(own_host.url).visit().search("who is the bully")
    own_host.released.set()
    assert found[0].startswith("ravens-hollow/")


def test_an_engine_that_cannot_start_says_so_and_can_be_retried(new_phone, own_host):
    own_host.broken = ".wasm"
    phone = new_phone(own_host.url).visit("misunderstood/rules/")
    aid = phone.page.locator(WORLD)
    expect(aid.get_by_role("alert")).to_contain_text("The rules engine could not start")
    expect(aid).to_have_attribute("data-state", "failed")
    term = phone.page.locator("a.term").first
    term.focus()
    expect(phone.page.locator("#definition")).to_contain_text(
        term.get_attribute("aria-description")
    )

    own_host.broken = ""
    aid.get_by_role("button", name="Try again").click()
    roll_a_die(phone)
    phone.problems[:] = [problem for problem in phone.problems if problem != "503"]


def test_bad_input_gets_a_message_at_its_field_and_is_kept(phone):
    aid = phone.aid("misunderstood.world").fill(actor_faces="6 7 1").submit()
    faces = aid.field("actor-faces")
    expect(faces).to_have_accessible_description(
        "A d6 cannot show “7”. Enter faces from 1 to 6, with spaces or commas between."
    )
    expect(faces).to_have_value("6 7 1")
    expect(faces).to_be_focused()


def test_a_game_goes_on_after_the_worker_dies_or_python_raises(new_phone):
    phone = new_phone()
    table = phone.table("ravens-hollow").start(names=["Ada", "Basil", "Clara"]).play(RollForBully)
    python_worker(phone).evaluate("setTimeout(() => self.close())")
    expect(table.play(Refuse).score("Dice", "Ada")).to_have_text("2")

    run_python(phone, "import pyrules; pyrules.Table.undo = lambda table: 1 / 0")
    expect(table.tap("Undo").score("Dice", "Ada")).to_have_text("3")
    expect(table.root.get_by_role("alert")).to_contain_text("restarted")
    assert "Traceback" not in table.text
    assert table.tab("Journal").text.count("Ada refuses") == 1


def test_over_plain_http_aids_and_tables_work_and_the_page_says_why_offline_does_not(
    playwright, host
):
    local_name = ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    path = chromium.require(playwright)
    with playwright.chromium.launch(executable_path=path, args=local_name) as browser:
        phone = Phone(browser.new_context(), host.url.replace("127.0.0.1", "laptop.test"))
        roll_a_die(phone)
        expect(phone.page.get_by_text("Online only: offline needs HTTPS.")).to_be_visible()
        phone.table("ravens-hollow").start(names=["Ada", "Basil"]).play(Refuse)
        expect(phone.table("ravens-hollow").score("Dice", "Basil")).to_have_text("4")
        assert phone.problems == []
