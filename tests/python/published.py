"""What readers of a warehouse see."""

from topicshift import warehouse


def published(workspace):
    """Each public table's rows, in a form that can be compared."""
    with warehouse.reading(workspace) as opened:
        return {
            table: _rows(opened.read(f"select * from {{{layer}}}.{table}"))
            for layer in ("marts", "text")
            for table in opened.tables(layer)
        }


def differing(one, other):
    return [table for table in one.keys() | other.keys() if one.get(table) != other.get(table)]


def _rows(frame):
    rounded = frame.drop(columns="published_at", errors="ignore").round(
        dict.fromkeys(frame.select_dtypes("float"), 8)
    )
    return sorted(rounded.to_csv(index=False).splitlines())
