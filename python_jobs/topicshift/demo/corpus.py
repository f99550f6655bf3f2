"""Synthetic emails and calls, with planted changes and with traps that must raise no flag."""

import random
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

Row = dict[str, Any]

QUARTERS = pd.period_range("2023Q1", "2025Q2", freq="Q")
THREADS_PER_QUARTER = 130
TURNS_PER_CALL = 14
# Subject: the quarter of the change, and its weight before and after. Others weigh 1 throughout.
PLANTED = {
    "tariffs": ("2025Q2", 0.5, 3.0),
    "ransomware": ("2025Q1", 0.0, 1.5),
    "remote work": ("2025Q2", 1.5, 0.0),
}
# Each trap swells one steady subject's count of sentences in one quarter.
TRAPS = {
    "long thread": ("litigation", "2024Q2"),
    "long meeting": ("cloud", "2024Q3"),
    "mail to everyone": ("benefits", "2024Q3"),
    "daily report": ("currency", "2024Q4"),
    "form letter": ("emissions", "2024Q4"),
    "new disclaimer": ("taxes", "2025Q1"),
}
DISCLAIMER = (
    "Any tax advice in this message was not written to be used to avoid tax penalties. "
    "Ask your own tax adviser about the tax treatment of any transaction described here."
)


class Corpus:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._words = yaml.safe_load((Path(__file__).parent / "vocabulary.yml").read_bytes())
        names = [
            " ".join(n) for n in product(self._words["first_names"], self._words["last_names"])
        ]
        self._random.shuffle(names)
        self._staff, self._speakers = names[:120], names[120:]

    def emails(self) -> pd.DataFrame:
        rows = [row for quarter in QUARTERS for row in self._ordinary_mail(quarter)]
        emails = pd.DataFrame([*rows, *self._trap_mail()])
        disclaimed = emails.sent_at >= pd.Period(TRAPS["new disclaimer"][1]).start_time
        emails.loc[disclaimed, "body"] += f"\n\n{DISCLAIMER}"
        return emails

    def transcripts(self) -> pd.DataFrame:
        companies = self._words["companies"]
        calls = [
            self._call(company, quarter, "earnings call", self._subjects(quarter, TURNS_PER_CALL))
            for quarter, company in product(QUARTERS, companies)
        ]
        subject, quarter = _trap("long meeting")
        return pd.DataFrame([*calls, self._call(companies[0], quarter, "workshop", [subject] * 80)])

    def subject_of(self, sentence: str) -> str | None:
        subjects = self._words["subjects"].items()
        return next((s for s, phrases in subjects if any(p in sentence for p in phrases)), None)

    def _ordinary_mail(self, quarter: pd.Period) -> Iterator[Row]:
        for subject in self._subjects(quarter, THREADS_PER_QUARTER):
            yield from self._thread(subject, quarter, self._random.choice([1, 1, 2]))

    def _trap_mail(self) -> Iterator[Row]:
        yield from self._thread(*_trap("long thread"), length=60)

        (notice,) = self._thread(*_trap("mail to everyone"), length=1)
        yield from ({**notice, "mailbox": _address(name)} for name in self._staff)

        subject, quarter = _trap("daily report")
        for day in pd.bdate_range(quarter.start_time, quarter.end_time):
            sent = day + timedelta(hours=7)
            yield self._mail(self._staff[0], sent, f"Desk notes {day:%d %B}", self._say(subject, 4))

        subject, quarter = _trap("form letter")
        letter = self._say(subject, 5)
        for months, name in enumerate(self._staff, start=2):
            own_words = f"I have been here for {months} months. {letter}"
            yield self._mail(name, self._moment(quarter), f"A request from {name}", own_words)

    def _thread(self, subject: str, quarter: pd.Period, length: int) -> Iterator[Row]:
        title, sent = f"About {self._phrases(subject)[0]}", self._moment(quarter)
        first = last = self._mail(self._person(), sent, title, self._say(subject, 3))
        yield first
        for _ in range(length - 1):
            sent += timedelta(minutes=self._random.randint(5, 60))
            reply = self._mail(self._person(), sent, f"RE: {title}", self._say(subject, 2))
            quote = (
                f"\n\n-----Original Message-----\nFrom: {last['sender']}\n"
                f"Sent: {last['sent_at']:%d %B %Y %H:%M}\nSubject: {title}\n\n{last['body']}"
            )
            yield {**reply, "thread_id": first["thread_id"], "body": reply["body"] + quote}
            last = reply

    def _mail(self, name: str, sent: datetime, title: str, text: str) -> Row:
        key = f"<{self._random.getrandbits(48):012x}@synthetic.example>"
        return {
            "message_id": key,
            "thread_id": key,
            "sent_at": sent,
            "sender": f"{name} <{_address(name)}>",
            "mailbox": self._random.choice(["finance", "operations", "sales", "strategy"]),
            "subject": f"{title} (synthetic)",
            "body": f"Hi {self._person().split()[0]},\n\n{text}\n\nBest regards,\n{name}\n"
            "Synthetic Holdings\nTel: 555-0100",
        }

    def _call(self, company: str, quarter: pd.Period, kind: str, subjects: list[str]) -> Row:
        speakers = self._random.sample(self._speakers, 4)
        turns = [f"{self._random.choice(speakers)}: {self._say(s, 3)}" for s in subjects]
        opening = f"Operator: Welcome to the {company} {kind}. All lines are in listen-only mode."
        return {
            "transcript_id": f"{company} {quarter} {kind}",
            "title": f"{company} {quarter} {kind} (synthetic)",
            "company": company,
            "held_at": self._moment(quarter),
            "body": "\n\n".join([opening, *turns, "Operator: This concludes today's call."]),
        }

    def _subjects(self, quarter: pd.Period, count: int) -> list[str]:
        subjects = list(self._words["subjects"])
        return self._random.choices(subjects, [_weight(s, quarter) for s in subjects], k=count)

    def _say(self, subject: str, sentences: int) -> str:
        return " ".join(self._sentence(subject) for _ in range(sentences))

    def _sentence(self, subject: str) -> str:
        a, b, c = self._phrases(subject)
        text = self._random.choice(self._words["frames"]).format(a=a, b=b, c=c)
        opening = self._random.choice(self._words["openings"])
        if opening and not text.startswith("I "):
            text = text[0].lower() + text[1:]
        return opening + text

    def _phrases(self, subject: str) -> list[str]:
        return self._random.sample(self._words["subjects"][subject], 3)

    def _person(self) -> str:
        return self._random.choice(self._staff)

    def _moment(self, quarter: pd.Period) -> datetime:
        days = self._random.randrange((quarter.end_time - quarter.start_time).days - 1)
        return quarter.start_time + timedelta(days=days, minutes=self._random.randint(480, 1020))


def _weight(subject: str, quarter: pd.Period) -> float:
    if subject not in PLANTED:
        return 1.0
    changed, before, after = PLANTED[subject]
    return before if quarter < pd.Period(changed) else after


def _trap(name: str) -> tuple[str, pd.Period]:
    subject, quarter = TRAPS[name]
    return subject, pd.Period(quarter)


def _address(name: str) -> str:
    return f"{name.lower().replace(' ', '.')}@synthetic.example"
