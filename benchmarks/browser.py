"""What a person waits for in Chromium: previews, saved edits, accepts, and the first load."""

import random
import secrets
import shutil
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.harness import CSRF, people, running, table
from tests.browser.pages import Workspace
from tests.support.claude import call

ROUNDS = 11
# From the action until the frame after the one in which the paper shows another view.
_UNTIL_PAINTED = """async (action) => {
  const paper = document.getElementById("paper");
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const view = paper.dataset.view, started = performance.now();
  new Function(action)();
  let frames = 0;
  do { await frame(); frames++ } while (paper.dataset.view === view && frames < 600);
  if (frames === 600) throw new Error(`Nothing changed after ${action}`);
  await frame();
  return [performance.now() - started, frames + 1];
}"""
# The least that any design could take: the same page, already here, decoded and painted.
_PAINT_ALONE = """async (nonce) => {
  const { pages } = await (await fetch("pages")).json();
  const frame = () => new Promise(requestAnimationFrame);
  const blob = new Blob([`${pages[0].svg}<!--${nonce}-->`], { type: "image/svg+xml" });
  const layer = Object.assign(document.createElement("div"), { className: "layer shown" });
  await frame();
  const started = performance.now(), image = new Image();
  image.src = URL.createObjectURL(blob);
  await new Promise((resolve) => (image.onload = resolve));
  layer.append(image);
  document.querySelector(".sheet").append(layer);
  await frame();
  await frame();
  const took = performance.now() - started;
  layer.remove();
  return took;
}"""
_LOADED = """performance.getEntriesByType("resource")
  .filter(({ name }) => /\\.(js|css)$/.test(name))
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


def timed(page, action):
    page.wait_for_timeout(900)  # A person's pause, in which likely previews are prepared.
    return page.evaluate(_UNTIL_PAINTED, action)


def click(selector, nth=0):
    return f"document.querySelectorAll({selector!r})[{nth}].click()"


def one_round(workspace, claude, bullets, times):
    page = workspace.page
    words = ["calm", "plain", "small", "safe", "steady", "simple", "quiet", "tidy"]
    texts = [f"Kept the service {', '.join(random.sample(words, 5))}" for _ in range(3)]
    claude.says(
        "Three.",
        *(
            call("update_bullet", id=id, text=text)
            for id, text in zip(bullets, texts, strict=False)
        ),
    )
    workspace.say(f"Round {len(times['Accept'])}")
    times["Preview one card"].append(timed(page, click("[data-cards=toggle]")))
    times["Preview all"].append(timed(page, click("[data-cards=preview-all]")))
    timed(page, click("[data-cards=unpreview]"))
    times["Accept"].append(timed(page, click("[data-cards=accept-all]")))
    typing = f"""const box = document.querySelector('[data-key="profile.headline"]');
        box.value = "Engineer {secrets.token_hex(3)}";
        box.dispatchEvent(new Event("input", {{ bubbles: true }}))"""
    times["A keystroke"].append(timed(page, typing))
    times["Paint alone"].append((page.evaluate(_PAINT_ALONE, secrets.token_hex()), 0))


def main():
    times = {
        name: []
        for name in ("Preview one card", "Preview all", "Accept", "A keystroke", "Paint alone")
    }
    with running() as (site, claude), sync_playwright() as playwright:
        (person,) = people(site)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 900}, bypass_csp=True)
        cookies = {"sessionid": person.session, "csrftoken": CSRF}
        context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies.items()])
        page = context.new_page()
        page.goto(person.url)
        workspace = Workspace(page)
        loaded = page.evaluate(_LOADED)
        workspace.open_entry("profile")
        for _ in range(ROUNDS):
            one_round(workspace, claude, person.bullets, times)
    paint = median(ms for ms, _ in times["Paint alone"])
    rows = []
    for name, taken in times.items():
        ms, frames = map(median, zip(*taken, strict=True))
        rows.append([name, f"{ms:.0f}", frames or "", f"{ms / paint:.2f}"])
    table(["To the painted page", "ms", "Frames", "Times the paint alone"], rows)
    print(f"Script and style on first load, compressed: {loaded / 1000:.0f} kB\n")


if __name__ == "__main__":
    main()
