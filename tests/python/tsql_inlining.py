"""Estimates how large a query's expressions grow when SQL Server writes its CTEs out in place.

A chain of CTEs that each use a column of the last several times grows exponentially. SQL Server
then computes it all again for each use, and refuses an expression of 65,535 terms (error 8632).
"""

import sqlglot
from sqlglot import exp


def largest_expression(query):
    """Its number of terms, and its name."""
    found = [(0, "")]
    _sizes(sqlglot.parse_one(query, dialect="tsql"), {}, found)
    return max(found)


def _sizes(query, ctes, found):
    """The size that each of the query's columns has wherever it is used."""
    for cte in query.ctes:
        ctes[cte.alias] = _sizes(cte.this, ctes, found)
    if isinstance(query, exp.SetOperation):
        _sizes(query.left, ctes, found), _sizes(query.right, ctes, found)
    if not isinstance(query, exp.Select):
        return {}

    inputs = {}
    for clause in filter(None, [query.args.get("from_"), *query.args.get("joins", [])]):
        source = clause.this.this if isinstance(clause.this, exp.Lateral) else clause.this
        is_nested = isinstance(source, exp.Subquery)
        inputs |= _sizes(source.this, ctes, found) if is_nested else ctes.get(source.name, {})

    columns = dict(inputs) if query.is_star else {}
    for column in query.selects:
        size = sum(inputs.get(n.name, 1) if isinstance(n, exp.Column) else 1 for n in column.walk())
        columns[column.alias_or_name] = size
        found.append((size, column.alias_or_name))
    return {} if _is_computed_once(query) else columns


def _is_computed_once(query):
    has_window = any(window.parent_select is query for window in query.find_all(exp.Window))
    return has_window or any(map(query.args.get, ("limit", "group", "distinct")))
