import re

from topicshift.settings import Settings
from topicshift.workspace import PACKAGE_DIR


def test_the_settings_page_lists_exactly_the_settings():
    page = (PACKAGE_DIR / "docs" / "settings.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(Settings.model_fields)


def test_every_link_leads_somewhere():
    for page in [PACKAGE_DIR / "README.md", *(PACKAGE_DIR / "docs").glob("*.md")]:
        for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in headings]
                assert anchor in anchors, (page.name, target, anchor)
