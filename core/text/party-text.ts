import type { PartyEnd, PartyEvent } from '../games/party.ts';
import { verdictOf } from '../games/standings.ts';
import { dealtNames } from './daily-text.ts';
import { counted, seatNames, verdictLine } from './wording.ts';

/** Tells a party, line by line. Names end their rows, so that a long one does not widen the rest. */
export function* partyLines(events: Iterable<PartyEvent>, people: readonly string[]): Generator<string> {
  const names = seatNames(people);
  let match = false;
  for (const event of events) {
    if (event.type === 'flip') {
      match = event.match;
      yield* ['', `Round ${event.round}: ${dealtNames(event)}`];
    } else if (event.type === 'scored') {
      if (match || event.shouts.length > 0) {
        yield `  ${match ? 'Match!' : 'No match!'} ${counted(event.shouts.length, match ? 'right shout' : 'wrong shout')}.`;
      }
      for (const { seat, ms, points } of event.shouts) {
        yield `  ${`${match ? '+' : ''}${points}`.padStart(4)}  ${`${ms}`.padStart(4)} ms  ${names[seat]}`;
      }
    } else {
      yield* ['', `Game over after ${counted(event.rounds, 'round')}: ${reason(event, names)}.`];
      for (const { seat, points, place } of event.standings) {
        yield `  ${`${place}`.padStart(3)}.  ${`${points}`.padStart(6)}  ${names[seat]}`;
      }
      yield result(event, names);
    }
  }
}

function reason({ reason, resigned }: PartyEnd, names: string[]): string {
  if (resigned !== undefined) return `${names[resigned]} resigned`;
  return reason === 'stopped' ? 'it was stopped' : 'the rounds are used up';
}

function result(end: PartyEnd, names: string[]): string {
  const [best] = end.standings;
  if (!best) return 'Nobody played.';
  return verdictLine(verdictOf(end, names.length), names, counted(best.points, 'point'));
}
