"""The report, read and clicked in a browser."""

from playwright.sync_api import expect

from topicshift import warehouse
from topicshift.report import write_report
from topicshift.report.results import cell_key
from topicshift.report.wording import percent

FLAGGED = (
    "select * from {marts}.fct_changes where flag is not null and scope = :scope and level = :level"
)


def drawn(page):
    cells = page.locator("#heatmap .row > a[title]:not(.crowded):visible")
    return set(cells.evaluate_all("cells => cells.map(cell => cell.hash.slice(1))"))


def test_the_brief_tells_the_latest_changes_in_order(page, demo_workspace, query, top_rise):
    page.goto(demo_workspace.report_file.as_uri())
    latest = query(
        FLAGGED + " and period = :period order by headline_rank",
        scope="all",
        level="topic",
        period=top_rise["period"],
    )
    stories = page.locator("#brief .brief").first.locator(".story")
    expect(stories.locator("h3")).to_contain_text([cell["label"] for cell in latest])
    story = stories.filter(has_text=top_rise["label"]).first
    before, after = percent(top_rise["baseline_share"]), percent(top_rise["share"])
    expect(story).to_contain_text(f"Rose from {before} to {after}")
    expect(story).to_contain_text(
        f"{top_rise['conversations']} conversations, from {top_rise['authors']} people"
    )
    expect(story.locator("blockquote").first).to_be_visible()
    expect(stories.filter(has_text="Already flagged in 2025Q1")).to_contain_text(
        ["ransom"], ignore_case=True
    )


def test_the_heatmap_draws_the_flags_of_the_chosen_source(page, demo_workspace, query):
    page.goto(demo_workspace.report_file.as_uri())
    page.get_by_text("All topics, by theme").click()
    for scope, name in [("email", "Emails"), ("transcript", "Transcripts"), ("all", "All sources")]:
        page.locator("label", has_text=name).click()
        themes = set(map(cell_key, query(FLAGGED, scope=scope, level="theme")))
        topics = set(map(cell_key, query(FLAGGED, scope=scope, level="topic")))
        assert drawn(page) == themes
        for theme in page.locator("summary .name:visible").all():
            theme.click()
        assert drawn(page) == themes | topics
    assert topics


def test_rises_and_falls_differ_in_shape_as_well_as_colour(page, demo_workspace):
    page.goto(demo_workspace.report_file.as_uri())
    for verb, mark, is_red in [("Rose", "▲", True), ("Fell", "▼", False)]:
        cell = page.locator(f"#heatmap a[title*={verb}]:visible").first
        expect(cell).to_contain_text(mark)
        colour = cell.evaluate("cell => getComputedStyle(cell).backgroundColor")
        red, _, blue = map(int, colour[4:-1].split(","))
        assert (red > blue) == is_red


def test_a_cell_opens_its_trend_drivers_and_sentences(page, demo_workspace, query, top_rise):
    page.goto(demo_workspace.report_file.as_uri())
    where = " where level = 'topic' and scope = 'all' and subject_id = :id and period = :period"
    cell = {"id": top_rise["subject_id"], "period": top_rise["period"]}
    quote = query(
        f"select * from {{text}}.fct_change_evidence{where} order by evidence_rank", **cell
    )
    driver = query(f"select * from {{text}}.fct_change_drivers{where} order by driver_rank", **cell)

    page.locator(f"#heatmap a[href='#{cell_key(top_rise)}']:visible").click()
    panel = page.locator("aside:visible")
    expect(panel.locator("path.baseline")).to_be_visible()
    expect(panel.locator(".pair")).to_contain_text(driver[0]["driver"])
    for column in ("text", "author", "title"):
        expect(panel.locator("blockquote").first).to_contain_text(quote[0][column])

    panel.get_by_text("More about").click()
    expect(panel.locator(".cloud")).to_be_visible()
    panel.get_by_text("Close").click()
    expect(panel).to_have_count(0)
    expect(page.locator("#heatmap h2")).to_be_in_viewport()


def test_every_link_leads_somewhere(page, demo_workspace):
    page.goto(demo_workspace.report_file.as_uri())
    links = page.locator("a").evaluate_all("links => links.map(a => a.getAttribute('href'))")
    places = page.locator("[id]").evaluate_all("places => places.map(place => '#' + place.id)")
    assert len(places) == len(set(places))
    assert set(links) - set(places) == {"#closed"}


def test_it_fits_a_phone_and_a_sheet_of_paper(page, demo_workspace):
    page.goto(demo_workspace.report_file.as_uri())
    overflow = "element => element.scrollWidth - element.clientWidth"
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.locator("html").evaluate(overflow) == 0
    page.set_viewport_size({"width": 690, "height": 1000})
    page.emulate_media(media="print")
    assert page.locator(".scroller:visible").evaluate(overflow) == 0


def test_markup_stays_text(page, marked_up, markup, top_rise):
    with warehouse.reading(marked_up) as opened:
        write_report(marked_up, opened, marked_up.report_file)
    page.goto(marked_up.report_file.as_uri())
    expect(page).to_have_title(markup)
    page.locator(f"#heatmap a[href='#{cell_key(top_rise)}']:visible").click()
    for part in ("h2", ".drivers tbody th", "blockquote p", "cite"):
        expect(page.locator(f"aside:visible {part}").first).to_contain_text(markup)
    expect(page.locator(".injected, img, script")).to_have_count(0)
