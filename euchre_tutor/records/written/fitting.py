"""Fitting a written hand to the rules, with a small card standing in for each one forgotten."""

from collections.abc import Iterator
from copy import copy

from euchre_tutor.engine import Action, Card, Cards, EuchreError, Kind, Phase, Position, Rules, Seat, View
from euchre_tutor.engine.compiled import state as s
from euchre_tutor.engine.dealing import checked_hands, derived
from euchre_tutor.engine.game import check_unfinished
from euchre_tutor.engine.hidden.replay import Replay
from euchre_tutor.engine.rules import cards_in
from euchre_tutor.records.game_record import Reading
from euchre_tutor.records.written.notes import Notes
from euchre_tutor.records.written.steps import ANYONE, BIDS, MAKING, ME, Forgotten, Step

# How stand-ins are chosen: following suit with the lowest, then with the highest, and throwing off.
LOW, HIGH, THROWN_OFF = range(3)
_MOST_TRIES = 1200
# What a player does between the bidding and the play, when an account says nothing of it.
UNSEEN = {
    Phase.DISCARD: Kind.DISCARD,
    Phase.GIVE: Kind.GIVE,
    Phase.ASK: Kind.DECLINE,
    Phase.DEFEND: Kind.DECLINE,
}


class Misfit(EuchreError):
    """The first thing written that cannot be right. `so_far` is the hand up to there."""

    def __init__(self, message: str, so_far: Reading | None = None) -> None:
        super().__init__(message)
        self.so_far = so_far


def readings(notes: Notes, rules: Rules) -> list[Reading]:
    """The likeliest reading, and then others in which the same players make the same moves with other stand-ins."""
    check_unfinished(rules, notes.score, notes.hands_played)
    has_x = any(isinstance(card, Forgotten) for step in notes.steps for card in step.cards)
    # A forgotten card wins a trick only where nothing else fits.
    for wins in (0, 1, rules.hand_size) if has_x else (0,):
        search = _Fitting(notes, rules, LOW, wins)
        if first := search.run():
            break
    else:
        raise search.misfit()
    found = [first]
    for style in (HIGH, THROWN_OFF) if first.guesses else ():
        other = _Fitting(notes, rules, style, wins).run()
        if other and [m.seat for m in other.view.history] == [m.seat for m in first.view.history]:
            found.append(other)
    return found


class _Fitting:
    """Depth first, since only a later card may show that a stand-in was wrong."""

    def __init__(self, notes: Notes, rules: Rules, style: int, wins: int) -> None:
        self._notes, self._rules, self._style, self._wins = notes, rules, style, wins
        self._held = Cards.parse([card for card in notes.hand if isinstance(card, Card)])
        self._named = {card for step in notes.steps for card in step.cards if isinstance(card, Card)}
        dealt, _ = checked_hands({ME: self._held}, notes.upcard, rules, whole=False)
        self._start = Replay(rules, notes.dealer, notes.upcard, dealt)
        self._tries = 0
        self._furthest: tuple[int, str, Replay, dict[Card, int | None]] = (-1, "", self._start, {})

    def run(self) -> Reading | None:
        return self._from(0, self._start, {})

    def misfit(self) -> Misfit:
        at, why, replay, guesses = self._furthest
        if self._tries > _MOST_TRIES:
            why += (
                " With so many cards forgotten that may not be the cause: add suits where you can, as in xD."
            )
        so_far, table = self._finished(replay, guesses, strictly=False), self._table(replay)
        if at == len(self._notes.steps):
            return Misfit(why, so_far)
        step = self._notes.steps[at]
        cards = " ".join(card.symbol if isinstance(card, Card) else "x" for card in step.cards)
        cards = cards or f"“{step.word.text}”"
        where = f"Trick {sum(table.tricks) + 1}" if table.maker and not table.is_over else "In the bidding"
        where = "After the last trick" if table.is_over and table.maker else where
        return Misfit(f"{where}, at {cards}: {why}", so_far)

    def _table(self, replay: Replay) -> Position:
        return Position(self._rules, replay.state, tuple(replay.moves))

    def _fail(self, at: int, why: object, replay: Replay, guesses: dict[Card, int | None]) -> None:
        if (at, len(replay.moves)) > (self._furthest[0], len(self._furthest[2].moves)):
            self._furthest = at, str(why), replay, guesses

    def _from(self, at: int, replay: Replay, guesses: dict[Card, int | None]) -> Reading | None:
        if at == len(self._notes.steps):
            found = self._finished(replay, guesses)
            if not found:
                self._fail(
                    at, "No small cards fit the x's in your hand and what you played.", replay, guesses
                )
            return found
        step, table = self._notes.steps[at], self._table(replay)
        implied = _implied(step, table)
        if not implied:
            if trouble := _contradiction(step, table):
                self._fail(at, trouble, replay, guesses)
                return None
            if step.is_remark or _repeats_the_last_pass(step, table):
                return self._from(at + 1, replay, guesses)
        for action, is_guess, is_used_up in (
            [(implied, False, False)] if implied else self._meanings(at, replay)
        ):
            self._tries += 1
            if self._tries > _MOST_TRIES:
                return None
            after = copy(replay)
            after.state, after.moves, after.cards = (
                s.copied(replay.state),
                [*replay.moves],
                replay.cards.copy(),
            )
            try:
                after.read([action], {ME: self._notes.drawn})
                self._check_own(after)
                if is_used_up:
                    _check_done(step, self._table(after))
            except EuchreError as error:
                self._fail(at, error, replay, guesses)
                continue
            more = guesses | dict.fromkeys(action.cards if is_guess else (), len(after.moves) - 1)
            winners = [dict(t.plays)[t.winner or ME] for t in self._table(after).finished_tricks]
            if sum(card in more for card in winners) <= self._wins and (
                found := self._from(at + 1 if is_used_up else at, after, more)
            ):
                return found
        self._fail(at, "No small card is left that fits there.", replay, guesses)
        return None

    def _meanings(self, at: int, replay: Replay) -> Iterator[tuple[Action, bool, bool]]:
        """Each action that may come next, whether its card is a guess, and whether it is the step written."""
        step, table = self._notes.steps[at], self._table(replay)
        card = step.cards[0] if step.cards else None
        due = {Phase.DISCARD: Kind.DISCARD, Phase.GIVE: Kind.GIVE}.get(table.phase)
        if due and table.turn == ME and (step.kind is not due or card is None):
            if step.kind is None and isinstance(card, Card) and replay.cards.may_hold(ME.index, [card.index]):
                yield Action(due, card), False, True
            # One's own discard or gift was left out. It may follow from the cards played later.
            spare = self._stand_ins(at, replay, Forgotten(), any_size=True)
            yield from ((Action(due, one), len(spare) > 1, step.kind is due) for one in spare)
        elif step.kind in MAKING:
            yield step.bid(table.upcard, table.phase in (Phase.MISDEAL, Phase.ROUND_1)), False, True
        elif step.kind is Kind.UNDER:
            yield Action(Kind.UNDER, [card for card in step.cards if isinstance(card, Card)]), False, True
        elif not isinstance(card, Forgotten):
            yield Action(step.kind or Kind.PLAY, step.cards), False, True
        elif step.kind in (Kind.DISCARD, Kind.GIVE) and table.turn != ME:
            yield Action(step.kind), False, True
        elif step.kind in (None, Kind.PLAY) and table.maker and table.phase not in (Phase.PLAY, Phase.OVER):
            yield Action(due or Kind.DECLINE), False, False
        else:
            spare = self._stand_ins(at, replay, card)
            is_guess = len(spare) > 1 or table.turn != ME
            yield from ((Action(step.kind or Kind.PLAY, one), is_guess, True) for one in spare)

    def _stand_ins(self, at: int, replay: Replay, x: Forgotten, any_size: bool = False) -> list[Card]:
        """The cards that the player to move may have parted with, likeliest first: two of each suit at most."""
        table, pile = self._table(replay), int(replay.state.turn)
        later = (card for step in self._notes.steps[at:] for card in step.cards if isinstance(card, Card))
        led = table.trick.led or next((card.suit_in(table.trump) for card in later), None)
        could = [
            card
            for card in cards_in(replay.cards.could[pile], self._rules)
            if card not in self._named and x.suit in (None, card.suit)
            if _is_small(card, table) or (any_size and card in (*self._held, table.upcard))
        ]
        could.sort(
            key=lambda card: (card.power(table.trump) * (-1 if self._style == HIGH else 1), card.index)
        )
        by_suit = [[card for card in could if card.suit_in(table.trump) == suit] for suit in "CSDH"]
        ends = [card for end in (0, -1) for cards in by_suit if cards for card in [cards[end]]]

        def unlikeliness(card: Card) -> tuple[bool, bool, bool, int]:
            suit, is_play = card.suit_in(table.trump), table.phase is Phase.PLAY
            odd_suit = is_play and (suit == led) == (self._style == THROWN_OFF and bool(table.trick.plays))
            return suit == table.trump != led, odd_suit, not _is_small(card, table), could.index(card)

        return sorted(set(ends), key=unlikeliness)

    def _extras(self, replay: Replay) -> list[Card]:
        """The cards that the writer has parted with, and that must have been the x's in their hand."""
        table, mine = self._table(replay), [move for move in replay.moves if move.seat == ME]
        gifts = [
            move.action.cards for move in replay.moves if move.action.kind is Kind.GIVE and move.seat != ME
        ]
        known = {*self._held, table.upcard, *self._notes.drawn, *(card for gift in gifts for card in gift)}
        extras = [card for move in mine for card in move.action.cards if card not in known]
        # A gift that was not named is taken to be the best of them.
        is_given = table.maker == ME and Cards() in gifts
        return sorted(extras, key=lambda card: card.power(table.trump))[: -1 if is_given else None]

    def _check_own(self, replay: Replay) -> None:
        for card in self._extras(replay):
            if not _is_small(card, self._table(replay)):
                raise EuchreError(
                    f"It is your turn, and {card.symbol} is not in your hand. An x is a small card."
                )

    def _finished(
        self, replay: Replay, guesses: dict[Card, int | None], strictly: bool = True
    ) -> Reading | None:
        """The reading, with stand-ins for those of the hand's x's that were never played."""
        notes, table, cards = self._notes, self._table(replay), replay.cards
        extras, added = self._extras(replay), list[Card]()
        slots = sorted(
            (x.suit for x in notes.hand if isinstance(x, Forgotten)), key=lambda suit: suit is None
        )
        spare = [
            card
            for card in cards_in(cards.could[ME.index] & ~cards.known(ME.index), self._rules)
            if _is_small(card, table) and not (strictly and card in self._named)
        ]
        trumps, style = (table.trump, table.upcard.suit), self._style
        spare.sort(key=lambda c: (c.suit in trumps, c.rank in "JK", derived(style, c.index)))
        dealt = list(self._held)
        for suit in slots:
            unused = (c for c in spare if cards.may_hold(ME.index, [one.index for one in (*added, c)]))
            choices = (
                c for group in (extras, unused) for c in group if c not in dealt and suit in (None, c.suit)
            )
            if (card := next(choices, None)) is None:
                return None
            dealt.append(card)
            if card not in extras:
                added.append(card)
        try:
            actions = [move.action for move in replay.moves]
            view = View.from_history(
                dealt,
                ME,
                notes.dealer,
                notes.upcard,
                actions,
                self._rules,
                notes.score,
                notes.hands_played,
                notes.drawn,
            )
        except EuchreError:
            return None
        return Reading(view, dict.fromkeys(added) | guesses)


def _implied(step: Step, table: Position) -> Action | None:
    """The move that must have come first, for the step to be its player's and in its round."""
    is_early = table.turn not in step.by
    if table.phase in UNSEEN and is_early and step.word.name != "picked up":
        is_own_card = table.turn == ME and UNSEEN[table.phase] is not Kind.DECLINE
        return None if is_own_card else Action(UNSEEN[table.phase])
    if not (step.kind in BIDS or step.round or step.word.name == "turn") or _repeats_the_last_pass(
        step, table
    ):
        return None
    if table.phase is Phase.MISDEAL and step.kind:
        return Action(Kind.DECLINE)
    calls = step.by != ANYONE and step.suit not in (None, table.upcard.suit)
    is_early |= table.round == 1 and (step.round == 2 or calls)
    return (
        Action(Kind.PASS)
        if is_early and table.phase in (Phase.MISDEAL, Phase.ROUND_1, Phase.ROUND_2)
        else None
    )


def _repeats_the_last_pass(step: Step, table: Position) -> bool:
    """As in "everyone passed, and the dealer turned it down"."""
    is_just_down = table.phase is Phase.ROUND_2 and table.turn == table.dealer.left
    return step.word.name == "turned down" and table.dealer in step.by and is_just_down


def _contradiction(step: Step, table: Position) -> str | None:
    """What is so, if the step says otherwise."""
    name, tricks = step.word.name, table.finished_tricks
    if step.round and step.round != table.round:
        return f"That was round {table.round} of the bidding."
    if step.kind in MAKING and not step.suit and table.phase is Phase.ROUND_2:
        return f"{table.upcard.symbol} was turned down, so name the suit that was called."
    if name == "turned down" and table.round == 2 and not _repeats_the_last_pass(step, table):
        return f"{table.upcard.symbol} was already turned down."
    if name == "picked up" and table.taker not in step.by:
        return f"{table.taker.label if table.taker else 'Nobody'} picked up {table.upcard.symbol}."
    if name in ("trump", "trick", "tally", "won") and not table.trump:
        return "Say first who made trump, as in “seat 1 called hearts”."
    if name == "trump" and table.trump and step.suit != table.trump:
        return f"Trump is {table.trump.label}."
    if name == "trick" and step.word.numbers[0] != len(tricks) + 1:
        names_the_round = step.word.has("^r|round") and step.word.numbers[0] == table.round and not tricks
        if not names_the_round or table.trick.plays:
            return f"This is trick {len(tricks) + 1}. Write every card, with x for a small one forgotten."
    if name == "tally" and {*step.word.numbers} != {*table.tricks}:
        return "Your team has {} of the tricks, and theirs {}. Put the game's score before the bids.".format(
            *table.tricks
        )
    if name == "won" and (table.trick.plays or not tricks):
        return "That trick is not finished. Write every card, with x for a small one forgotten."
    if name == "won" and (winner := tricks[-1].winner) and winner not in step.by:
        return f"{winner.label} won the trick before."
    if (name == "turn" and table.turn not in step.by) or (step.cards and table.phase is Phase.PLAY):
        return _out_of_turn(step, table.turn)
    return None


def _out_of_turn(step: Step, turn: Seat | None) -> str | None:
    if turn in step.by:
        return None
    whose = "your" if turn == ME else turn and f"{turn.label}'s"
    return (
        f"It is {whose} turn. Write every card in order, with x for one forgotten."
        if turn
        else "The hand is over."
    )


def _check_done(step: Step, after: Position) -> None:
    """Refuse a move that was not its player's, or not what its verb says."""
    (seat, action, _), word = after.history[-1] if after.history else (ME, None, None), step.word
    if trouble := _out_of_turn(step, seat):
        raise EuchreError(trouble)
    if action and action.card and step.kind is Kind.PLAY:
        trick = after.trick if after.trick.plays else after.finished_tricks[-1]
        suit, is_lead = action.card.suit_in(after.trump), len(trick.plays) == 1
        is_so = {
            "^le": is_lead,
            "with": trick.winner == seat,
            "trump|ruff": suit == after.trump != trick.led,
            "follow": suit == trick.led and not is_lead,
        }
        if any(word.has(verb) and not holds for verb, holds in is_so.items()):
            raise word.refused("is not what that card did")


def _is_small(card: Card, table: Position) -> bool:
    trump = table.trump or table.upcard.suit
    return not (card.rank == "A" or card.is_benny or card.is_right(trump) or card.is_left(trump))
