import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from euchre_tutor.engine import EuchreError
from euchre_tutor.records.archive import MAX_BYTES, export_progress, import_progress
from euchre_tutor.records.egn import read_egn
from euchre_tutor.records.packing import pack
from euchre_tutor.records.positions import SavedView
from euchre_tutor.records.saves import (
    DrillResult,
    FinishedGame,
    FinishedLesson,
    GameInProgress,
    Mistake,
    ReviewRecord,
    Settings,
)
from euchre_tutor.records.storage import BrowserStorage, FolderStorage
from euchre_tutor.records.store import Store
from tests.records.samples import EXCHANGES, FIXTURES, THREE_HANDS, names, play_at_random, random_game


@pytest.fixture
def problems():
    return []


@pytest.fixture
def visit(data_folder, problems):
    """Opens the store afresh, as a new notebook would."""
    return lambda: Store(FolderStorage(data_folder), report=problems.append)


def playing(game_id="one", moves=6):
    game = random_game(hands=2)
    return GameInProgress.of(game_id, game, play_at_random(game.next_deal(), moves=moves), {"moves": moves})


def speed(value):
    return Settings(values={"speed": value})


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_every_exchange_resumes_where_it_was(visit, seed):
    game = random_game(seed, EXCHANGES, hands=2)
    deal = play_at_random(game.next_deal(), seed, moves=7)
    visit().save(GameInProgress.of("one", game, deal, {"redo": ["pass"]}))
    resumed, on_table, extras = visit().games_in_progress()[-1].open()
    assert (resumed.deals, resumed.score, resumed.rules) == (game.deals, game.score, EXCHANGES)
    assert resumed.next_deal() == game.next_deal()
    assert (on_table, extras) == (deal, {"redo": ["pass"]})


@pytest.mark.parametrize("seed", range(12))
def test_a_mistake_reopens_as_the_same_view(seed):
    deal = play_at_random(random_game(seed, EXCHANGES, hands=0).next_deal(), seed)
    for at, move in enumerate(deal.history):
        view = deal.view(move.seat, score=(3, 9), at=at)
        assert Mistake.of(view, theme="x", action=move.action, grade="mistake", points_lost=1).open() == view


def test_a_mistake_after_a_discard_that_the_record_lacks_reopens():
    view = read_egn(THREE_HANDS).view(2, "W", 7)
    assert (len(view.dealt_hand), len(view.hand), view.turn) == (4, 5, "W")
    mistake = Mistake.of(view, theme="x", action="play 10S", grade="mistake", points_lost=1)
    assert mistake.open() == view
    assert mistake.model_copy(update={"packed": pack(SavedView.of(view))}).open() == view


def test_a_save_shows_no_card_and_no_seed():
    game = random_game(seed=987654321, hands=0)
    deal = game.next_deal()
    text = GameInProgress.of("one", game, deal).to_text()
    assert str(deal.hand("W")) not in text
    assert "987654321" not in text


def test_each_save_of_a_game_replaces_the_last(visit, data_folder):
    for moves in (1, 2, 3):
        visit().save(playing(moves=moves))
    assert len(list(data_folder.glob("playing/*"))) == 1
    assert visit().games_in_progress()[-1].open()[2] == {"moves": 3}
    visit().save(FinishedGame.of("one", random_game()))
    assert [game.open().score for game in visit().records(FinishedGame)] == [random_game().score]


def test_two_notebooks_keep_their_own_games(visit):
    first, second = visit(), visit()
    first.save(playing("one"))
    second.save(playing("two"))
    second.abandon("two")
    assert visit().games_in_progress()[-1].game_id == "one"


def test_notebooks_saving_at_once_lose_nothing(visit, problems):
    def save_many(name):
        store = visit()
        for number in range(25):
            store.save(DrillResult(theme=f"{name}-{number}", correct=True))
            store.save(speed(number))
            assert "speed" in visit().settings().values

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(save_many, "abc"))
    assert len({drill.theme for drill in visit().records(DrillResult)}) == 75
    assert visit().settings().values == {"speed": 24}
    assert os.name == "nt" or problems == []  # Windows refuses to read a file that is being removed.


KILLED = """
import os, sys
from euchre_tutor.records.saves import Settings
from euchre_tutor.records.store import Store

def die_half_written(handle):
    os.ftruncate(handle, 20)
    os._exit(9)

if sys.argv[1] == "writing":
    os.fsync = die_half_written
else:
    os.unlink = lambda *_, **__: os._exit(9)
Store().save(Settings(values={"speed": "new"}))
"""


@pytest.mark.parametrize(("moment", "survivor"), [("writing", "old"), ("tidying up", "new")])
def test_a_kill_leaves_the_old_save_or_the_new(visit, problems, moment, survivor):
    visit().save(speed("old"))
    assert subprocess.run([sys.executable, "-c", KILLED, moment], check=False).returncode == 9
    assert visit().settings().values == {"speed": survivor}
    assert problems == []


def test_a_full_disk_keeps_what_was_saved_says_so_and_still_exports(
    visit, problems, monkeypatch, data_folder
):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = visit()
    store.save(speed("old"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not store.save(speed("new"))
    assert "Could not save: No space left on device" in problems[0]
    assert visit().settings().values == {"speed": "old"}
    assert len(list(data_folder.glob("settings/*"))) == 1
    assert '"new"' in export_progress(store)
    assert store.save(speed("newer"))
    assert [record.values for record in visit().records(Settings)] == [{"speed": "newer"}]


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path, problems):
    (tmp_path / "taken").write_text("a file")
    store = Store(FolderStorage(tmp_path / "taken"), report=problems.append)
    assert not store.save(speed(1))
    assert "Could not save" in problems[-1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-30],
        lambda text: "",
        lambda text: "\0" * len(text),
        lambda text: "[" * 100_000,
        lambda text: text.replace('"version":1', '"version":"1"'),
        lambda text: text.replace('"packed":"eN', '"packed":"eM'),
        lambda text: text.replace('"kind":"playing"', '"kind":"lesson"'),
    ],
)
def test_a_damaged_save_is_set_aside_intact(visit, problems, data_folder, damage):
    visit().save(playing("sound"))
    visit().save(record := playing("damaged"))
    path = data_folder / f"{record.key}.json"
    path.write_text(damaged := damage(path.read_text()))
    assert visit().games_in_progress()[-1].game_id == "sound"
    visit().save(playing("damaged"))
    assert [file.read_text() for file in data_folder.glob("set-aside/*")] == [damaged]
    assert len(problems) == 1
    assert str(data_folder / "set-aside") in problems[0]


def test_a_damaged_finished_game_is_set_aside_when_it_is_opened(visit, problems):
    sound = FinishedGame.of("one", random_game())
    visit().save(damaged := sound.model_copy(update={"packed": sound.packed[:-9]}))
    assert visit().open_game(damaged) is None
    assert visit().records(FinishedGame) == []
    assert "set aside" in problems[0]


def test_a_newer_save_is_never_touched(visit, problems, data_folder):
    visit().save(record := speed("newer"))
    path = data_folder / f"{record.key}.json"
    path.write_text(newer := path.read_text().replace('"version":1', '"version":2'))
    store = visit()
    assert store.settings().values == {}
    store.save(speed("ours"))
    store.merge([record])
    assert path.read_text() == newer
    assert ["newer release" in problem for problem in problems] == [True]


def test_a_browser_is_told_to_write_before_it_removes():
    sent = []
    store = Store(BrowserStorage(sent.append))
    store.save(old := speed(1))
    store.save(new := speed(2))
    assert sent[-1] == {"type": "write", "records": {new.key: new.to_text()}, "replacing": [old.key]}


def test_an_export_imports_elsewhere_once(visit, tmp_path):
    store, elsewhere = visit(), Store(FolderStorage(tmp_path))
    for record in (speed(2), playing(), FinishedGame.of("done", random_game()), FinishedLesson(lesson="a")):
        store.save(record)
    elsewhere.save(FinishedLesson(lesson="b"))
    exported = export_progress(store)
    assert import_progress(elsewhere, exported.encode("utf-8-sig"))[:2] == (4, 0)
    assert import_progress(elsewhere, exported)[:2] == (0, 0)
    assert elsewhere.finished_lessons() == {"a", "b"}
    assert elsewhere.games_in_progress() == store.games_in_progress()
    assert elsewhere.records(FinishedGame) == store.records(FinishedGame)


def test_an_old_export_does_not_bring_back_a_game_since_finished(visit):
    visit().save(playing())
    exported = export_progress(visit())
    visit().save(FinishedGame.of("one", random_game()))
    visit().abandon("one")
    import_progress(visit(), exported)
    assert visit().games_in_progress() == []


def test_an_import_skips_and_counts_what_it_cannot_read(visit, data_folder):
    lesson = FinishedLesson(lesson="a").to_data()
    entries = [
        lesson,
        7,
        lesson | {"id": "../outside"},
        lesson | {"version": 2},
        lesson | {"time": "0001-01-01Z"},
    ]
    content = json.dumps({"format": "euchre-tutor-progress", "version": 1, "records": entries})
    assert import_progress(visit(), content)[:2] == (1, 4)
    assert [path.stem for path in data_folder.rglob("*.json")] == [lesson["id"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"fileType": "Euchre Game Notation"}', "not progress"),
        ('{"format": "euchre-tutor-progress", "version": 2}', "newer release"),
        ('{"format": "euchre-tutor-progress", "version": 1}', "lacks"),
        (None, "over 30 MB"),
    ],
    ids=range(6),
)
def test_a_file_that_is_not_an_export_is_refused(visit, content, cause):
    with pytest.raises(EuchreError, match=cause):
        import_progress(visit(), bytes(MAX_BYTES + 1) if content is None else content)


def test_a_version_1_save_still_opens(visit):
    """Never regenerate this fixture: learners have files like it."""
    store = visit()
    assert import_progress(store, (FIXTURES / "progress-v1.json").read_bytes())[:2] == (6, 0)
    assert store.settings().rules == {"stick_the_dealer": True}
    game, deal, _ = visit().games_in_progress()[-1].open()
    assert (game.score, str(deal.hand("S")), len(deal.history)) == ((2, 1), "AH QH JH KC", 6)
    assert [saved.open().score for saved in store.records(FinishedGame)] == [(9, 11)]
    (review,) = store.records(ReviewRecord)
    assert review.totals["first-round"].errors == 1
    assert names(review.mistakes[0].open().hand) == {"JH", "JD", "AH", "KS", "9C"}
    assert [drill.mistake_id for drill in store.records(DrillResult)] == [review.mistakes[0].id]
    assert store.finished_lessons() == {"02-bowers"}


def test_an_import_leaves_your_own_settings(visit, tmp_path):
    elsewhere = Store(FolderStorage(tmp_path))
    visit().save(speed("mine"))
    elsewhere.save(speed("theirs"))
    assert import_progress(visit(), export_progress(elsewhere)).kept == ["settings"]
    assert visit().settings().values == {"speed": "mine"}


def test_a_draft_left_by_a_kill_is_cleared_away_but_not_one_being_written(visit, data_folder):
    visit().save(speed(1))
    old, fresh = (data_folder / "settings" / f".{name}.draft" for name in ("old", "fresh"))
    old.touch(), fresh.touch()
    os.utime(old, (0, 0))
    visit().settings()
    assert list(data_folder.glob("*/.*.draft")) == [fresh]
