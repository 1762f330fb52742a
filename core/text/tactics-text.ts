import type { TacticsEnd, TacticsEvent, TacticsRound } from '../games/tactics.ts';
import type { Pair } from '../games/war.ts';
import { cardName, counted, seatNames, seedLine } from './wording.ts';

/** Tells a game of tactics, line by line. */
export function* tacticsLines(events: Iterable<TacticsEvent>, players: readonly string[]): Generator<string> {
  const names = seatNames(players) as Pair<string>;
  for (const event of events) {
    if (event.type === 'deal') yield seedLine(event.seed);
    else if (event.type === 'end') yield* ['', ...endLines(event, names)];
    else yield* ['', prizeLine(event.round, event.prize), ...roundLines(event, names)];
  }
}

export function prizeLine(round: number, prize: number): string {
  return `Round ${round}: the prize is ${prize}.`;
}

export function* roundLines(
  { prize, bids, clubs, winner, scores }: TacticsRound,
  names: Pair<string>,
): Generator<string> {
  yield `  ${names[0]} plays ${bids[0]}, and ${names[1]} plays ${bids[1]}.`;
  if (clubs)
    yield `  War! ${names[0]} turns up ${cardName(clubs[0])}, and ${names[1]} ${cardName(clubs[1])}.`;
  yield `  ${names[winner]} takes the ${prize}. Score: ${names[0]} ${scores[0]}, ${names[1]} ${scores[1]}.`;
}

export function endLines({ reason, winner, rounds, scores }: TacticsEnd, names: Pair<string>): string[] {
  const over = `Game over after ${counted(rounds, 'round')}`;
  if (reason === 'stopped') return [`${over}: it was stopped.`, 'The game does not count.'];
  if (winner === null) return [`${over}.`, `It's a draw, with ${scores[0]} points each.`];
  const loser = 1 - winner;
  if (reason === 'points')
    return [`${over}.`, `${names[winner]} wins, ${scores[winner]} to ${scores[loser]}!`];
  const why = reason === 'resigned' ? 'resigned' : 'did not choose, and the win was claimed';
  return [`${over}: ${names[loser]} ${why}.`, `${names[winner]} wins!`];
}
