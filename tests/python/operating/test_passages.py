import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from topicshift.erasure.passages import MARK, Redactor, passage_of

SECRET = "The Nestlé deal closes at $40 on Friday, R&D included."
redact = Redactor([passage_of(SECRET)])


@settings(derandomize=True, max_examples=50)
@given(st.integers(12, 60), st.sampled_from(["", "> ", ">> "]), st.sampled_from([str, str.upper]))
def test_a_quotation_goes_however_it_is_wrapped(width, prefix, case):
    quoted = textwrap.indent(textwrap.fill(case(SECRET), width), prefix)
    body = redact(f"I disagree.\n\n{quoted}\n\nSee you soon.")
    assert "friday" not in body.lower()
    assert body.startswith("I disagree.\n\n")
    assert body.endswith("\n\nSee you soon.")
    assert body.count("\n") == quoted.count("\n") + 4


def test_a_quotation_goes_from_html_and_the_tags_stay():
    body = "<p>No. The Nestl&eacute; <b>deal</b> closes&nbsp;at $40 on Friday, R&amp;D included</p>"
    assert redact(body) == f"<p>No. {MARK}<b></b></p>"


def test_other_text_is_untouched():
    body = "The Nestlé deal closes at $41 on Friday, R&D included."
    assert redact(body) == body


def test_redacting_twice_changes_nothing():
    assert redact(redact(SECRET)) == redact(SECRET) != SECRET
