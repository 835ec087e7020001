"""Draw the PNG icons of the extension and our own page from icon.svg.

python -m tools.build_icons
"""

from playwright.sync_api import sync_playwright

from tests.browser.harness import EXTENSION, chromium_path

SIZES = (16, 32, 48, 128)
HOME_SIZES = (192, 512)


def main() -> None:
    icons = EXTENSION / "icons"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.goto((icons / "icon.svg").as_uri())
            page.screenshot(path=icons / f"{size}.png", omit_background=True)
        # A phone cuts its own shape from a home screen's icon, so that one has a wide margin.
        svg = (icons / "icon.svg").read_text("utf-8")
        page.goto("about:blank")
        page.set_content(f'<body style="margin: 14vw; background: #4740c9; font-size: 0">{svg}')
        for size in HOME_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=EXTENSION / "app" / f"home-{size}.png")


if __name__ == "__main__":
    main()
