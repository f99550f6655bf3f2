import pandas as pd

from topicshift import warehouse


def test_a_keyed_copy_follows_new_changed_and_lost_rows_and_columns(workspace):
    with warehouse.writing(workspace) as opened:

        def copied():
            opened.copy_table("lines", "store", "text", key=["id", "version"])
            return opened.read("select * from {text}.lines order by id")

        opened.execute("create table {store}.lines (id bigint, version bigint, line text)")
        for rows in (
            [(1, 1, "a"), (2, 1, "b"), (3, 1, "c")],
            [(1, 1, "a"), (2, 2, "B"), (4, 1, "d")],
        ):
            frame = pd.DataFrame(rows, columns=["id", "version", "line"])
            opened.replace("{store}.lines", frame)
            assert copied().equals(frame)
        opened.execute("alter table {store}.lines add more bigint default 7")
        assert copied().equals(frame.assign(more=7))
