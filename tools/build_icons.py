"""Draw the extension's PNG icons from icon.svg, since Chromium takes no SVG.

python -m tools.build_icons
"""

from playwright.sync_api import sync_playwright

from tests.browser.harness import EXTENSION, chromium_path

SIZES = (16, 32, 48, 128)


def main() -> None:
    icons = EXTENSION / "icons"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.goto((icons / "icon.svg").as_uri())
            page.screenshot(path=icons / f"{size}.png", omit_background=True)


if __name__ == "__main__":
    main()
