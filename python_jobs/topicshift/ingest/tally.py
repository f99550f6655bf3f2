"""What became of everything that a load or a sync read."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from topicshift.ingest.matching import Outcome

EXAMPLES = 20
ALWAYS_SHOWN = (Outcome.ADDED, Outcome.REPLACED, Outcome.UNCHANGED, Outcome.REJECTED)
ADVICE = {
    Outcome.BESIDE: "Both are kept. If these are corrections, load them again with --replace.",
    Outcome.REJECTED: "`topicshift rejects` lists them all.",
}


@dataclass
class Tally:
    counts: Counter[Outcome] = field(default_factory=Counter)
    examples: dict[Outcome, list[str]] = field(default_factory=lambda: defaultdict(list))
    needs_option: bool = False

    def count(self, outcome: Outcome, example: str | None = None) -> None:
        self.counts[outcome] += 1
        if example and len(self.examples[outcome]) < EXAMPLES:
            self.examples[outcome].append(example)

    @property
    def rejected(self) -> int:
        return self.counts[Outcome.REJECTED]

    @property
    def accepted(self) -> int:
        return self.counts.total() - self.rejected

    def summary(self, noun: str) -> str:
        shown = (one for one in Outcome if self.counts[one] or one in ALWAYS_SHOWN)
        parts = ", ".join(f"{self.counts[one]:,} {one.value}" for one in shown)
        return f"{noun.capitalize()}: {self.counts.total():,} read, {parts}."

    def details(self) -> str:
        lines = []
        for outcome in filter(self.examples.get, Outcome):
            lines.append(f"{outcome.value.capitalize()}:")
            lines += (f"  {printable(example)}" for example in self.examples[outcome])
            if len(self.examples[outcome]) == EXAMPLES < self.counts[outcome]:
                lines.append(f"  These are {EXAMPLES} of {self.counts[outcome]:,}.")
            if outcome in ADVICE:
                lines.append(f"  {ADVICE[outcome]}")
        return "\n".join(lines)


def printable(text: str) -> str:
    """A file's name or an id must not be able to move a terminal's cursor."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
