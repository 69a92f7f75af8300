"""What a person waits for in Chromium: previews, saved edits, accepts, and the first load."""

import random
import secrets
import shutil
from collections import defaultdict
from itertools import permutations
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.harness import CSRF, people, running, table
from tests.browser.pages import Workspace
from tests.support.claude import call

ROUNDS = 15
FRAME = 1000 / 60
_WORDS = ["calm", "plain", "small", "safe", "steady", "simple", "quiet", "tidy"]
# None twice, since a call that changes nothing makes no card.
_WORDINGS = random.sample(list(permutations(_WORDS, 5)), 3 * ROUNDS)
# Chromium reports when marked text first reaches the screen, and so when its whole frame did.
_PRESENTED = """window.presented = () => new Promise((resolve) => {
  const mark = Object.assign(document.createElement("p"), { textContent: "." });
  mark.setAttribute("elementtiming", "mark");
  mark.style = "position: fixed; top: 0; left: 0; z-index: 99";
  document.body.append(mark);
  new PerformanceObserver((entries, observer) => {
    observer.disconnect();
    mark.remove();
    resolve(entries.getEntries()[0].renderTime);
  }).observe({ type: "element" });
})"""
_UNTIL_PAINTED = """async (action) => {
  const painted = new Promise((resolve, reject) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      presented().then(resolve);
    }).observe(document.getElementById("paper"), { attributeFilter: ["data-view"] });
    setTimeout(reject, 10_000, new Error(`Nothing was painted after ${action}`));
  });
  const started = performance.now();
  new Function(action)();
  return (await painted) - started;
}"""
# The browser's own time for the same page: already here, as the SVG that a share link shows.
_PAINT_ALONE = """async (nonce) => {
  const { pages: [{ drawing, glyphs }] } = await (await fetch("pages")).json();
  const svg = drawing.replaceAll(' letters="', ' d="').replace(/{(\\w+)}/g, (_, id) => glyphs[id]);
  const blob = new Blob([`${svg}<!--${nonce}-->`], { type: "image/svg+xml" });
  const layer = Object.assign(document.createElement("div"), { className: "layer shown" });
  await new Promise((resolve) => setTimeout(resolve, 500));
  const started = performance.now(), image = new Image();
  image.style.width = "100%";
  image.src = URL.createObjectURL(blob);
  await new Promise((resolve) => (image.onload = resolve));
  layer.append(image);
  document.querySelector(".sheet").append(layer);
  const took = (await presented()) - started;
  layer.remove();
  return took;
}"""
_LOADED = """performance.getEntriesByType("resource")
  .filter(({ name }) => /\\.(js|css)$/.test(name))
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


def timed(page, action, pointing_at=None):
    page.wait_for_timeout(900)  # A person's pause, in which likely previews are prepared.
    if pointing_at:
        page.hover(pointing_at)
        page.wait_for_timeout(150)
    return page.evaluate(_UNTIL_PAINTED, action)


def click(selector, nth=0):
    return f"document.querySelectorAll({selector!r})[{nth}].click()"


def one_round(workspace, claude, bullets, times):
    page = workspace.page
    texts = [f"Kept the service {', '.join(_WORDINGS.pop())}" for _ in range(3)]
    claude.says(
        "Three.",
        *(
            call("update_bullet", id=id, text=text)
            for id, text in zip(bullets, texts, strict=False)
        ),
    )
    workspace.say(f"Round {len(times['Paint alone'])}")
    times["Preview one card"].append(timed(page, click("[data-cards=toggle]")))
    times["Preview all"].append(timed(page, click("[data-cards=preview-all]")))
    timed(page, click("[data-cards=unpreview]"))
    one, rest = "[data-cards=accept]", "[data-cards=accept-all]"
    times["Accept, with no warning"].append(timed(page, click(one)))
    times["Accept, by pointer"].append(timed(page, click(rest), pointing_at=rest))
    page.mouse.move(0, 0)
    typing = f"""const box = document.querySelector('[data-key="profile.headline"]');
        box.value = "Engineer {secrets.token_hex(3)}";
        box.dispatchEvent(new Event("input", {{ bubbles: true }}))"""
    times["A keystroke"].append(timed(page, typing))
    times["Paint alone"].append(page.evaluate(_PAINT_ALONE, secrets.token_hex()))


def main():
    times = defaultdict(list)
    with running() as (site, claude), sync_playwright() as playwright:
        (person,) = people(site)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 900}, bypass_csp=True)
        cookies = {"sessionid": person.session, "csrftoken": CSRF}
        context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies.items()])
        page = context.new_page()
        page.add_init_script(_PRESENTED)
        page.goto(person.url)
        workspace = Workspace(page)
        loaded = page.evaluate(_LOADED)
        workspace.open_entry("profile")
        for _ in range(ROUNDS):
            one_round(workspace, claude, person.bullets, times)
    times["Paint alone"] = times.pop("Paint alone")  # Last in the table.
    ms = {name: median(taken) for name, taken in times.items()}
    rows = [
        [name, f"{took:.0f}", f"{took / FRAME:.1f}", f"{took / ms['Paint alone']:.2f}"]
        for name, took in ms.items()
    ]
    table(["To the painted page", "ms", "Frames", "Times the paint alone"], rows)
    print(f"Script and style on first load, compressed: {loaded / 1000:.0f} kB\n")


if __name__ == "__main__":
    main()
