"""Finds what SQL Server 2019 would refuse or silently get wrong, without a server."""

import json
import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

# maxdop wraps ScriptDom, Microsoft's parser. It knows the grammar, but no function.
MAXDOP = shutil.which("maxdop", path=sysconfig.get_path("scripts"))
GRAMMAR = {"initialQuotedIdentifiers": True, "parserVersion": "2019"}

# SQL Server 2019's functions, by how many arguments they may have. Later versions take more.
FUNCTIONS = {
    (0,): "row_number rank dense_rank getdate getutcdate sysutcdatetime",
    (1,): "abs avg cast ceiling char count count_big datalength day exp first_value floor len lower"
    " ltrim max min month nchar ntile object_id reverse rtrim sign sqrt square stdev sum trim"
    " try_cast unicode upper year log10 openjson",
    (1, 2): "eomonth log",
    (2,): "datename datepart hashbytes left nullif patindex power replicate right round"
    " string_agg string_escape string_split",
    (2, 3): "charindex convert try_convert",
    (3,): "dateadd datediff datediff_big datefromparts indexproperty replace substring translate",
    (1, 2, 3): "lag lead",
    (4,): "stuff",
    range(2, 255): "coalesce concat concat_ws",
}
ARGUMENTS = {name: counts for counts, names in FUNCTIONS.items() for name in names.split()}
BEFORE_BRACKET = (
    "all and apply as between binary by case datetime2 decimal distinct else except exists from"
    " group having in intersect join like not numeric nvarchar on or over select then top union"
    " values varbinary varchar when where with zone"
)
BANNED = {
    r"::|\|\|": "is not T-SQL",
    r"\b(true|false)\b": "is not a value in T-SQL",
    r"\b(group|order) by \d+\b": "must name its columns",
    r"\b(row_number|rank|lag|lead)\([^()]*\) over \((?![^()]*(\(|order by))": "needs an order",
    r"\bas (text|string|timestamp|boolean|bool|blob|hugeint|ubigint|real)\)": "is the wrong type",
    r"\bas n?(var)?char\)": "is cut at 30 characters",
    r"\bunbounded following\b": "takes quadratic time; reverse the order",
}
TEXT_AND_COMMENTS = re.compile(r"""N?'(?:[^']|'')*'|"[^"]*"|\[\w+\]|--[^\n]*|/\*.*?\*/""", re.S)
INNERMOST_BRACKET = re.compile(r"(\bas \w+ ?|[\w.]+ ?|)\(([^()]*)\)")


def faults(statements):
    """What is wrong with each of the named statements. Sound ones are left out."""
    found = _grammar_faults(statements)
    for name, sql in statements.items():
        code = " ".join(TEXT_AND_COMMENTS.sub(_blank, sql).lower().split())
        found[name] += [*_banned(code), *_unknown_calls(code)]
        if not sql.isascii():
            found[name].append("has characters that become ? inside the adapter's EXEC('...')")
    return {name: reasons for name, reasons in found.items() if reasons}


def as_view(query):
    """The adapter runs every model and data test as a view, which has stricter rules."""
    return f"create view v as\n{query}"


def _blank(match):
    return " " if match[0].startswith(("--", "/*")) else "'_'"


def _banned(code):
    for pattern, reason in BANNED.items():
        if match := re.search(pattern, code):
            yield f"`{match[0]}` {reason}"


def _unknown_calls(code):
    code = re.sub(r"\w+ \([\w, ]+\) as \(", "as (", code)  # A CTE may list its columns.
    while match := INNERMOST_BRACKET.search(code):
        word, inside = match[1].strip(), match[2].strip()
        count = inside.count(",") + 1 if inside else 0
        is_call = word.isidentifier() and word not in BEFORE_BRACKET.split()
        if is_call and count not in ARGUMENTS.get(word, ()):
            yield f"`{word}` with {count} arguments is not an allowed function"
        code = f"{code[: match.start()]} '_' {code[match.end() :]}"


def _grammar_faults(statements):
    names = list(statements)
    found = {name: [] for name in names}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".maxdop.json").write_text(json.dumps(GRAMMAR))
        for number, name in enumerate(names):
            Path(folder, f"{number}.sql").write_text(statements[name], encoding="utf-8")
        result = subprocess.run([MAXDOP, "--check", folder], capture_output=True, encoding="utf-8")
    assert result.returncode in (0, 1), result.stderr
    for number, error in re.findall(r"(\d+)\.sql: could not be parsed.*?\. (.*)", result.stderr):
        found[names[int(number)]].append(error)
    return found
