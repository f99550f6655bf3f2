"""The real `topicshift app`, clicked in a browser, on text that is full of markup."""

import csv
import re
import subprocess

import pytest
from command_line import command
from playwright.sync_api import expect

from topicshift import decisions, warehouse
from topicshift.app.sentences import sentences_of
from topicshift.decisions import Decision
from topicshift.report.results import cell_key


@pytest.fixture(scope="module")
def address(marked_up):
    # A user's own Streamlit settings must not move the app to another address.
    (marked_up.root / ".streamlit").mkdir()
    (marked_up.root / ".streamlit" / "config.toml").write_text('[server]\naddress = "localhost"')
    with subprocess.Popen(
        command("app"), cwd=marked_up.root, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            yield next(line for line in server.stdout if "URL" in line).split()[-1]
        finally:
            server.kill()


def cell_address(address, cell):
    return f"{address}/sentences?subject=topic-{cell['subject_id']}&period={cell['period']}"


def pick(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option").filter(has_text=option).first.click()


def test_it_listens_on_loopback(address):
    assert address.startswith("http://127.0.0.1:")


def test_the_sentences_of_every_cell_add_up_to_its_count(demo_workspace, query):
    cells = query("select * from {marts}.fct_changes where period = '2024Q4'")
    with warehouse.reading(demo_workspace) as opened:
        listed = [
            len(sentences_of(opened, c["scope"], c["level"], c["subject_id"], c["period"]))
            for c in cells
        ]
    assert any(listed)
    assert listed == [cell["sentences"] for cell in cells]


def test_a_cell_opens_its_sentences_to_read_filter_and_download(page, address, top_rise, markup):
    page.goto(address)
    page.locator(f"a[href='#{cell_key(top_rise)}']").click()
    total = f"{top_rise['sentences']:,} sentences"
    expect(page.get_by_text(total, exact=True)).to_be_visible()

    first = page.locator(".sentence").first
    expect(first.locator("p")).to_contain_text(markup)
    first.get_by_text("In context").click()
    expect(first.locator("mark")).to_have_text(first.locator("p").inner_text())

    pick(page, "Company or mailbox", markup)
    page.keyboard.press("Escape")
    count = page.get_by_text(re.compile(rf"^\d+ of {total}$")).inner_text().split()[0]
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == int(count) < top_rise["sentences"]
    assert len({row["cohort"] for row in rows}) == 1
    assert all(row["text"].startswith(f"'{markup}") for row in rows)
    expect(page.locator("img")).to_have_count(0)


def test_a_period_opens_its_brief(page, address):
    page.goto(address)
    page.get_by_role("link", name="2025Q1").click()
    expect(page.locator(".verdict")).to_contain_text("In 2025Q1, ")
    pick(page, "Period", "2023Q1")
    expect(page.locator(".verdict")).to_contain_text("2023Q1 was not tested")


def test_a_search_finds_a_topic_by_meaning(page, address):
    page.goto(f"{address}/search")
    page.get_by_role("textbox").fill("hackers locked our computers")
    page.keyboard.press("Enter")
    expect(page.locator(".story").first).to_contain_text("ransom", ignore_case=True)
    page.locator(".story h3 a").first.click()
    expect(page.locator(".sentence").first).to_be_visible()


def test_renaming_merging_and_hiding_write_the_seed(page, address, marked_up, markup, query):
    one, other = (
        row["topic_id"]
        for row in query("select topic_id from {marts}.dim_topics order by sentences desc")[:2]
    )
    undo = page.get_by_role("button", name="Undo")
    page.goto(f"{address}/topics?topic={one}")
    page.get_by_label("New name").fill(markup)
    page.get_by_role("button", name="Rename").click()
    expect(page.get_by_text(f"Call topic {one} “{markup}”")).to_be_visible()
    page.get_by_role("button", name="Hide this topic").click()
    expect(undo).to_have_count(2)
    pick(page, "Merge into", f"(topic {other})")
    page.get_by_role("button", name="Merge", exact=True).click()
    expect(undo).to_have_count(3)
    rename, merge = Decision(one, "rename", markup), Decision(one, "merge", str(other))
    assert decisions.read(marked_up) == [rename, Decision(one, "hide"), merge]

    undo.nth(1).click()
    expect(undo).to_have_count(2)
    assert decisions.read(marked_up) == [rename, merge]
    expect(page.locator("img")).to_have_count(0)


def test_an_open_app_lets_a_writer_in_and_catches_up(page, address, marked_up, top_rise):
    page.goto(cell_address(address, top_rise))
    expect(page.locator(".sentence").first).to_be_visible()
    with warehouse.writing(marked_up) as opened:
        page.reload()
        expect(page.get_by_text("A run is using the warehouse")).to_be_visible()
        expect(page.locator(".sentence").first).to_be_visible()
        opened.execute("delete from {text}.fct_sentences where source = 'email'")
    expect(page.get_by_text("A run is using the warehouse")).to_have_count(0)
    expect(page.get_by_text(re.compile(r"^[\d,]+ sentences$"))).not_to_have_text(
        f"{top_rise['sentences']:,} sentences"
    )
