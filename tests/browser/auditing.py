from importlib.resources import files

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
SCREENS = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark"},
    "phone": {"viewport": {"width": 375, "height": 740}, "has_touch": True},
}
_RUN = """axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 160)}`)))"""


def audit(page):
    """No serious axe-core finding, and nothing wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    assert not (findings := page.evaluate(_RUN)), f"{page.url}: {findings}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
