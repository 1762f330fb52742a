import type { LoggedShout } from '../games/shout-log.ts';
import { isWaiting } from '../games/snap.ts';
import type { Flip, Holdings, Outcome, Shout, SnapEnd, SnapEvent } from '../games/snap-events.ts';
import { verdictOf } from '../games/standings.ts';
import {
  CARD_COLUMNS,
  cardName,
  counted,
  listed,
  padded,
  seatNames,
  seedLine,
  verdictLine,
  widest,
} from './wording.ts';

const POOL = 'Pool';

const END_REASONS: Record<SnapEnd['reason'], string> = {
  rounds: 'the rounds are used up',
  'first-out': 'a player is out',
  'last-standing': 'nobody is left to play against',
  stopped: 'it was stopped',
};

interface Table {
  /** One for each seat. */
  names: readonly string[];
  race?: boolean;
  /** The people's shouts, which give wrong ones their times. */
  shouts?: readonly LoggedShout[];
}

/** Tells a game of Snap, line by line. */
export function* snapLines(events: Iterable<SnapEvent>, table: Table): Generator<string> {
  const names = seatNames(table.names);
  const nameColumns = widest([...names, POOL]);
  const labels = [...names, POOL].map((name) => padded(name, nameColumns));
  const times = new Map(table.shouts?.map(({ round, seat, ms }) => [`${round}/${seat}`, ms]));
  let round = 0;

  function rows({ counts, pool }: Holdings, flip?: Flip): string[] {
    return [...counts, pool].map((count, place) => {
      const card = flip ? `${cardAt(flip, place).padEnd(CARD_COLUMNS)}  ` : '';
      return `  ${labels[place]}  ${card}${count < 10 ? ' ' : ''}${counted(count, 'card')}`;
    });
  }

  function shouter({ seat, ms }: Shout): string {
    return ms === null ? `${names[seat]}` : `${names[seat]} (${ms} ms)`;
  }

  function shouters(shouts: Shout[], seats: number[]): { first: string; tooSlow: string } {
    const slower = shouts.filter(({ seat }) => !seats.includes(seat)).map(shouter);
    return {
      first: listed(shouts.filter(({ seat }) => seats.includes(seat)).map(shouter)),
      tooSlow: slower.length > 0 ? ` Too slow: ${listed(slower)}.` : '',
    };
  }

  function tell(outcome: Outcome): string {
    switch (outcome.type) {
      case 'snap': {
        const { first, tooSlow } = shouters(outcome.shouts, [outcome.seat]);
        return `Match! ${first} correctly shouts Snap! and wins ${counted(outcome.cards, 'card')}.${tooSlow}`;
      }
      case 'clash': {
        const { first, tooSlow } = shouters(outcome.shouts, outcome.seats);
        return `Match! ${first} shout ${table.race ? 'in a dead heat' : 'together'}, so no cards move.${tooSlow}`;
      }
      case 'missed':
        return 'Match! Nobody shouts, so no cards move.';
      case 'wrongShout': {
        const who = shouter({ seat: outcome.seat, ms: times.get(`${round}/${outcome.seat}`) ?? null });
        const fine = `, pays a fine of ${counted(outcome.fined, 'card')} and sits out the next match`;
        return `No match! ${who} incorrectly shouts Snap! and loses ${counted(outcome.pooled, 'card')} to the pool${table.race ? fine : ''}.`;
      }
      case 'reshuffle':
        return `${names[outcome.seat]} reshuffles ${counted(outcome.cards, 'card')} into the face-down pile.`;
      case 'out':
        return `${names[outcome.seat]} has no cards left and is out.`;
    }
  }

  function result(end: SnapEnd): string {
    const cards = counted(end.counts[end.winners[0] as number] as number, 'card');
    return verdictLine(verdictOf(end, names.length), names, cards);
  }

  for (const event of events) {
    if (event.type === 'deal') {
      yield* [seedLine(event.seed), '', 'The deal', ...rows(event)];
    } else if (event.type === 'flip') {
      round = event.round;
      yield* ['', `Round ${round}${event.skipped ? ' (skipped)' : ''}`, ...rows(event, event)];
    } else if (event.type === 'end') {
      const reason =
        event.resigned === undefined ? END_REASONS[event.reason] : `${names[event.resigned]} resigned`;
      const heading = `Game over after ${counted(event.rounds, 'round')}: ${reason}.`;
      yield* ['', heading, ...rows(event), result(event)];
    } else {
      yield `  ${tell(event)}`;
    }
  }
}

/** The pool's place comes after the seats. */
function cardAt(flip: Flip, place: number): string {
  const top = [...flip.tops, flip.poolTop][place];
  if (top) return cardName(top);
  return isWaiting(flip, place) ? '(waiting)' : '-';
}
