import pytest

from topicshift import decisions
from topicshift.decisions import Decision
from topicshift.errors import TopicshiftError
from topicshift.workspace import Workspace


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "seeds" / "custom").mkdir(parents=True)
    return Workspace(tmp_path)


def test_a_decision_replaces_only_its_own_kind_in_a_seed_that_excel_saved(folder):
    seed = folder.seed_file("topic_decisions")
    seed.write_bytes(b"\xef\xbb\xbftopic_id,action,value\r\n1,rename,Old\r\n1,Hide\r\n,,\r\n")
    decisions.record(folder, Decision(1, "rename", ' Caf\xe9s,  "M&A" '))
    assert decisions.read(folder) == [Decision(1, "rename", 'Caf\xe9s, "M&A"'), Decision(1, "hide")]
    decisions.withdraw(folder, Decision(1, "hide"))
    assert [decision.action for decision in decisions.read(folder)] == ["rename"]


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (Decision(3, "merge", "1"), "into itself"),
        (Decision(4, "merge", "4"), "into itself"),
        (Decision(4, "rename", "  "), "A name needs"),
        (Decision(4, "rename", "x" * 201), "A name needs"),
    ],
)
def test_a_decision_that_would_stop_the_next_run_is_refused(folder, refused, cause):
    chain = [Decision(1, "merge", "2"), Decision(2, "merge", "3")]
    decisions.record(folder, *chain)
    with pytest.raises(TopicshiftError, match=cause):
        decisions.record(folder, Decision(5, "hide"), refused)
    assert decisions.read(folder) == chain


@pytest.mark.parametrize("row", [b"one,hide,", b"1,delete,", b"1,rename,Caf\xe9", b"1,rename,a,b"])
def test_a_seed_that_cannot_be_read_is_left_as_it_is(folder, row):
    seed, content = folder.seed_file("topic_decisions"), b"topic_id,action,value\n" + row
    seed.write_bytes(content)
    with pytest.raises(TopicshiftError, match=r"topic_decisions\.csv must be"):
        decisions.record(folder, Decision(2, "hide"))
    assert seed.read_bytes() == content
