from euchre_tutor.engine import Seat
from euchre_tutor.play.aids import Help
from euchre_tutor.play.controllers import against_computers
from euchre_tutor.play.match import Match
from euchre_tutor.play.session import Session
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.panel import game_panel
from tests.ui.table.positions import BOWERS


class AtOnce:
    """A host with no widget and no thread."""

    def in_background(self, work, then, failed=None, topic=None):
        then(work())

    def is_working_on(self, topic):
        return False

    def cancel(self, *topics):
        pass

    def refresh(self):
        pass


def seat_people(*people):
    return Session(
        Match.from_position(BOWERS, people[0]), TableSettings(level=1), AtOnce(), against_computers(*people)
    )


def test_two_people_share_a_table_and_each_sees_their_own_hand():
    session, moved = seat_people(Seat.W, Seat.E), set()
    while not session.match.deal.is_over:
        match = session.match
        if session.computer_to_act:
            assert match.deal.turn in (Seat.N, Seat.S)
            session.step()
        else:
            assert match.view.hand == match.deal.hand(match.deal.turn)
            moved.add(match.viewer)
            session.act(str(match.view.legal_actions()[0]))
    assert moved == {Seat.W, Seat.E}


def test_each_seat_has_its_own_panel_and_only_the_viewer_hears_the_tutor():
    session = seat_people(*Seat)
    session.configure(TableSettings(level=1, holdings=True))
    session.ask_hint()
    for seat in Seat:
        panel, is_viewer = game_panel(session, seat), seat == BOWERS.turn
        shown = [{held["card"] for held in place["cards"]} for place in panel["seats"]]
        assert shown == [set(map(str, BOWERS.hand(seat))), set(), set(), set()]
        offered = panel["legal"], panel["advice"], panel["holdings"]["figures"], panel["can"]["hint"]
        assert list(map(bool, offered)) == [is_viewer] * 4


def test_a_viewer_in_the_west_is_advised_and_undoes_their_own_move():
    session = seat_people(Seat.W)
    while session.computer_to_act:
        session.step()
    before = session.match.deal
    session.ask_hint()
    assert session.shown_hint.view.seat == Seat.W
    session.act(str(session.shown_hint.best))
    session.step()
    session.undo()
    assert session.match.deal == before


def test_a_tutor_that_may_object_helps_with_every_choice_that_it_lets_pass():
    session = Session(Match.from_position(BOWERS, BOWERS.turn), TableSettings(hints="disagree"), AtOnce())
    session.prepare()
    assert (session.match.saved_help, session.match.aids) == ((1 << len(BOWERS.history),), frozenset())


def test_help_is_saved_as_it_was_read():
    for bits in range(-70, 70):
        helped = Help.from_saved(bits)
        assert helped.to_saved() == bits
        assert [move in helped for move in range(9)] == [bool(bits >> move & 1) for move in range(9)]
        assert (helped | Help.from_saved(-40)).to_saved() == bits | -40
