"""A user steers the demo from the command line, and runs once."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from command_line import topicshift

from topicshift import api, decisions, warehouse
from topicshift.cli import cli
from topicshift.cli.tables import echo_table

LEFT = 9


def command(workspace, *args, **options):
    args = [*map(str, args), "--project-dir", str(workspace.root)]
    result = CliRunner().invoke(cli, args, catch_exceptions=False, **options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in args else result.stdout


def published_sentences(workspace):
    with warehouse.reading(workspace) as opened:
        return opened.read(
            "select text, t.source, topic_id, similarity from {text}.fct_sentence_topics as t"
            " join {text}.fct_sentences using (sentence_id) order by sentence_id"
        )


@pytest.fixture(scope="module")
def model(demo_workspace):
    return api.TopicModel.load(demo_workspace)


@pytest.fixture(scope="module")
def steered(demo_workspace, copy_workspace, model):
    workspace = copy_workspace(demo_workspace.root)
    tax, court, freight, pay = (
        model.search(words)[0].topic_id for words in ("income tax", "lawsuit", "freight", "hiring")
    )
    command(workspace, "topics", "rename", court, 'Dragons, "wizards" and spells')
    command(workspace, "topics", "merge", tax, "--into", court)
    command(workspace, "topics", "hide", freight, pay)
    command(workspace, "topics", "undo", pay)
    command(workspace, "topics", "regroup", court, "--theme", "Légal")
    command(workspace, "topics", "reduce", LEFT + 2)
    command(workspace, "topics", "reduce", LEFT)
    command(workspace, "topics", "outliers", "--min-similarity", 0.05)
    command(workspace, "topics", "words", "--method", "keybert", "--count", 4)
    workspace.seed_file("watch_list").write_text("theme,example\nGreen power,solar panels\n")
    result = topicshift(workspace, "run")
    assert result.returncode == 0, result.stderr
    return SimpleNamespace(
        workspace=api.Workspace(workspace.root),
        model=api.TopicModel.load(workspace),
        tax=tax,
        court=court,
        freight=freight,
        pay=pay,
    )


def test_listing_imports_no_model_library(demo_workspace):
    listing = [sys.executable, "-X", "importtime", "-m", "topicshift", "topics"]
    result = subprocess.run(listing, cwd=demo_workspace.root, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert not imported & {"torch", "bertopic", "spacy", "sklearn", "onnxruntime", "pandas"}
    assert len(result.stdout.splitlines()) == 1 + len(api.list_topics(demo_workspace)) > 10


@pytest.mark.parametrize(
    ("query", "word"),
    [("hackers broke in", "ransom"), ("being sued", "court"), ("Global Warming", "carbon")],
)
def test_search_goes_by_meaning(model, query, word):
    assert word in " ".join(model.topics[model.search(query)[0].topic_id].words)


@pytest.mark.parametrize("query", ["", " ?! ", "tax " * 2_000])
def test_a_query_without_words_or_without_end_is_refused(model, query):
    with pytest.raises(api.TopicshiftError, match="Search for a few words"):
        model.search(query)


def test_text_about_nothing_has_no_topic(model):
    assert model.assign([]) == []
    found = model.assign(["", "Tariffs.", "My kitten sleeps on the purple sofa.", "steel tariffs"])
    assert [match.topic_id for match in found] == [-1, -1, -1, model.search("tariffs")[0].topic_id]


def test_typical_sentences_are_the_most_similar_and_distinct(demo_workspace, model):
    topic_id = model.search("lawsuit")[0].topic_id
    shown = command(demo_workspace, "topics", "show", topic_id, "--json")["typical_sentences"]
    similarities = [sentence["similarity"] for sentence in shown]
    members = published_sentences(demo_workspace).query(f"topic_id == {topic_id}")
    assert similarities == sorted(similarities, reverse=True)
    assert similarities[0] == members.similarity.max()
    assert len({sentence["text"] for sentence in shown} & set(members.text)) == 10


def test_decisions_apply_to_what_is_shown(steered):
    listed = {topic["topic_id"]: topic for topic in command(steered.workspace, "topics", "--json")}
    assert listed[steered.court]["label"] == 'Dragons, "wizards" and spells'
    assert listed[steered.court]["theme"] == "Légal"
    assert not {steered.tax, steered.freight} & listed.keys()
    assert not api.get_topic(steered.workspace, steered.pay).is_hidden
    assert "(hidden)" in command(steered.workspace, "topics", "--hidden")
    assert f"into topic {steered.court}" in command(
        steered.workspace, "topics", "show", steered.tax
    )
    for query in ("income tax", "sorcery"):
        assert command(steered.workspace, "search", query, "--json")[0]["topic_id"] == steered.court
    assert steered.freight not in [match.topic_id for match in steered.model.search("freight")]


def test_a_watched_theme_is_found_and_shown(steered):
    watched = steered.model.search("green power")[0]
    assert watched.label == "Green power"
    assert "solar" in api.typical_sentences(steered.workspace, watched.topic_id)[0].text


def test_reducing_leaves_that_many_old_ids(steered, model):
    left = [topic for topic in api.list_topics(steered.workspace) if topic.kind == "topic"]
    assert len(left) == LEFT
    assert {topic.topic_id for topic in left} < model.topics.keys()
    assert api.reduce_topics(steered.workspace, LEFT) == []


def test_settings_are_saved_and_make_a_new_version(steered, model, demo_workspace):
    assert "# Settings go here" in (steered.workspace.root / "dbt_project.yml").read_text()
    assert steered.model.version > model.version
    assert len(steered.model.topics[steered.court].words) == 4
    before, after = published_sentences(demo_workspace), published_sentences(steered.workspace)
    assert before.similarity.equals(after.similarity)
    assert api.Workspace(steered.workspace.root).settings.min_similarity == 0.05
    assert (after.topic_id[before.topic_id >= 0] >= 0).all()


def test_lowering_the_similarity_takes_outliers_in(steered, model):
    vague = [
        f"The {word} is with the violin, the whale, the kettle, the poem, the tomato and the "
        "river, by the castle, the planet, the wedding, the museum, the forest and the island."
        for word in ("survey", "plan", "schedule", "contract", "rate", "work")
    ]
    pairs = zip(model.assign(vague), steered.model.assign(vague), strict=True)
    after = [now for before, now in pairs if before.topic_id == -1 and before.similarity >= 0.05]
    assert after
    assert all(match.topic_id >= 0 for match in after)


def test_assigning_agrees_with_the_run(steered):
    stored = published_sentences(steered.workspace).sample(500, random_state=0)
    lines = "\n".join(stored.text)
    found = command(steered.workspace, "topics", "assign", "--file", "-", "--json", input=lines)
    assert [match["topic_id"] for match in found] == stored.topic_id.tolist()
    assert [match["similarity"] for match in found] == stored.similarity.tolist()


def test_a_bad_change_is_refused_and_changes_nothing(steered):
    workspace, court = steered.workspace, steered.court
    watched = steered.model.search("green power")[0].topic_id
    before = decisions.read(workspace), (workspace.root / "dbt_project.yml").read_bytes()
    for args, cause in [
        (("hide", court, 999), "There is no topic 999"),
        (("merge", court, "--into", 999), "There is no topic 999"),
        (("merge", court, "--into", court), "into itself"),
        (("merge", court, "--into", watched), "watched theme"),
        (("rename", steered.tax, "Tax"), f"merged into topic {court}"),
        (("outliers", "--min-similarity", 2), "'min_similarity' cannot be 2"),
        (("words", "--count", 0), "'topic_words' cannot be 0"),
    ]:
        with pytest.raises(api.TopicshiftError, match=cause):
            command(workspace, "topics", *args)
    assert (decisions.read(workspace), (workspace.root / "dbt_project.yml").read_bytes()) == before


def test_there_are_no_topics_before_a_run(workspace):
    with pytest.raises(api.TopicshiftError, match="topicshift run"):
        api.list_topics(workspace)


def test_control_characters_do_not_reach_the_terminal(capsys):
    echo_table(("Id", "Sentence"), [(7, "a\x07\x9b2Jb")])
    assert capsys.readouterr().out == "Id  Sentence\n 7  a  2Jb\n"
