"""CPU seconds for the class page to open a class's codes, beside searching every pupil's decisions one by one."""

import argparse
import os
import random
import tempfile
import time

from euchre_tutor import Player, hint
from euchre_tutor.coach.drills import new_drill
from euchre_tutor.coach.themes import THEMES
from euchre_tutor.records.links import AssignmentLink
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.teaching import ClassPage
from tests.pupils import assignment_of, done_by


class Learner:
    """Plays at level 1, 2 or 3, and makes one choice in ten at random, so that no two play alike."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.usual = Player(level=1 + seed % 3, aggression=self.dice.randint(-1, 1), seed=seed)

    def choose(self, view):
        return self.dice.choice(view.legal_actions()) if self.dice.random() < 0.1 else self.usual.choose(view)


def opened(heap=""):
    """A new visit to the page: each of its results, with the time at which it was published."""
    visitor.cache_clear()
    visitor()._receive(None, {"type": "hello"}, None)
    page, shown, started = ClassPage(), [], time.process_time()
    page.observe(
        lambda change: shown.append((time.process_time() - started, change.new.get("results"))), "state"
    )
    page.receive({"type": "take_in", "text": heap} if heap else {"type": "begin"})
    page.wait(3600)
    return page, [(when, results) for when, results in shown if results]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in (("pupils", 40), ("positions", 10), ("hands", 4)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    asked, themes = parser.parse_args(), list(THEMES)[:7]
    views = [new_drill(themes[n % len(themes)], n).view for n in range(asked.positions)]
    assignment = assignment_of(*views, hands=asked.hands)
    codes = [done_by(assignment, f"Pupil {n}", Learner(n)).work.code for n in range(asked.pupils)]
    link = str(AssignmentLink(assignment))
    print(f"A link of {len(link)} characters, and codes of up to {max(map(len, codes))}")

    with tempfile.TemporaryDirectory() as folder:
        os.environ["EUCHRE_TUTOR_DATA"] = folder
        page, shown = opened("\n".join([link, *codes]))
        last = shown[-1][1]
        stages = {
            "Who did what, and the ranking": lambda results: True,
            "Every position marked": lambda results: all(one["cells"][1] != "…" for one in results["pupils"]),
            "The five most missed, as they stay": lambda results: results["missed"][:5] == last["missed"][:5],
            "The tutor's own hands": lambda results: "…" not in str((results["ranking"] or {}).get("rows")),
            "Every decision marked": lambda results: not results["marking"],
        }
        for stage, is_reached in stages.items():
            print(f"{stage}: {next(when for when, results in shown if is_reached(results)):.1f} s")
        print(f"Opened again: {opened()[1][-1][0]:.1f} s")

    submissions = page._results.submissions
    views = [submissions.decisions[key].view for pupil in submissions.pupils for key in pupil.choices]
    sample, started = random.Random(1).sample(views, min(100, len(views))), time.process_time()
    for view in sample:
        hint(view)
    each = (time.process_time() - started) / len(sample)
    print(f"{len(views)} choices in {len(submissions.decisions)} distinct decisions")
    print(f"Baseline, a search for every choice: {each * len(views):.0f} s, from a sample of {len(sample)}")


if __name__ == "__main__":
    main()
