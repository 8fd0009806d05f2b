"""A reader's visit to Misunderstood, which must go the same online and offline."""

from playwright.sync_api import expect

OUTREACH = {
    ("save-me", "pain"): ("gains", "gains"),
    ("save-me", "get"): ("gains", "loses"),
    ("save-me", "wtf"): ("loses", "gains"),
    ("hate-me", "pain"): ("loses", "loses"),
    ("hate-me", "get"): ("gains", "gains"),
    ("hate-me", "wtf"): ("gains", "loses"),
}


def roll_a_die(phone):
    """Seven dice cannot lose to one."""
    aid = phone.aid("misunderstood.world").fill(actor=7, world=1).submit()
    expect(aid.status).to_contain_text("The Acting Player gains 1 Understanding.")
    expect(aid.root.locator(".die")).to_have_count(8)


def read_misunderstood(phone):
    roll_a_die(phone)
    aid = phone.aid("misunderstood.outreach")
    for (mode, response), (active, second) in OUTREACH.items():
        aid.fill(mode=mode, response=response).submit()
        expect(aid.status).to_contain_text(f"The Acting Player {active} 1")
        expect(aid.status).to_contain_text(f"The Second Player {second} 1")

    aid = phone.aid("misunderstood.epilogue").fill(understanding_3=30, friendship_2=5).submit()
    expect(aid.status).to_contain_text("Player 3 narrates how they are recognised")
    expect(aid.status).to_contain_text(
        "Player 2 narrates an epilogue, and has enough Friendship to give up their interest"
    )
    aid.fill(ending="disband", culprit=4).submit()
    expect(aid.status).to_contain_text("Player 4 narrates how the break-up is their doing.")


def check_one_engine_serves_the_visit(phone):
    """Moving between pages must not start Python again."""
    page, started = phone.page, []
    page.on("worker", lambda worker: started.append(worker.url))
    roll_a_die(phone)
    page.locator(".section-nav").get_by_role("link", name="Learn").click()
    page.wait_for_url("**/learn/")
    phone.aid("misunderstood.lesson", "learn").submit()
    page.go_back()
    # That closed the lesson. The page now returns to its own entry, which would cancel a link.
    page.wait_for_function("() => history.state?.guard && !document.querySelector('[data-back]')")
    page.go_back()
    page.wait_for_url("**/rules/")
    roll_a_die(phone)
    assert len(started) == 1
