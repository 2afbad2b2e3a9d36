"""A borrowed profile must not carry one test's doings into the next."""

from tests.browser.profiles import DESKTOP

LEAVE = """async () => {
  addEventListener("pagehide", () => (localStorage.late = 1));
  localStorage.left = sessionStorage.left = 1;
  document.cookie = "left=1";
  await Promise.all([caches.open("left"), new Promise((made) => (indexedDB.open("left").onsuccess = made))]);
}"""
FIND = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(document.cookie ? ["cookie"] : []),
  ...(await caches.keys()).filter((name) => name === "left"), ...(await indexedDB.databases()),
]"""


def visit(profile, url):
    page = profile.context.new_page()
    page.goto(f"{url}assets/fonts/LICENSES.txt")
    return page


def test_a_profile_comes_back_without_storage_or_routes(profiles, url):
    first = profiles.lend(DESKTOP)
    page = visit(first, url)
    page.evaluate(LEAVE)
    assert len(page.evaluate(FIND)) == 5
    first.context.route("**/*", lambda route: route.abort())
    profiles.take_back(first)

    assert profiles.lend(DESKTOP) is first
    assert page.is_closed()
    assert visit(first, url).evaluate(FIND) == []
    profiles.take_back(first)


def test_a_profile_whose_clock_was_set_is_not_lent_again(profiles, url):
    warm, first = profiles.lend(DESKTOP), profiles.lend(DESKTOP)
    visit(first, url).clock.set_fixed_time(0)
    profiles.take_back(warm)
    profiles.take_back(first)
    assert profiles.lend(DESKTOP) is warm
    profiles.take_back(warm)
