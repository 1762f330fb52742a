import type { CardCode } from '../cards/card.ts';
import { type Battle, isTie, type Pair, type WarEvent } from '../games/war.ts';
import { CARD_COLUMNS, cardName, padded, seatNames, seedLine, widest } from './wording.ts';

const COUNT = '#Cards';
const WINNER = 'Winner';
const GAP = '   ';

/** Tells a game of War as a table, line by line. */
export function* warLines(events: Iterable<WarEvent>, players: readonly string[]): Generator<string> {
  const names = seatNames(players) as Pair<string>;
  const columns = names.flatMap((name) => [Math.max(CARD_COLUMNS, widest([name])), COUNT.length]);

  function row(...cells: string[]): string {
    return cells.map((cell, place) => padded(cell, columns[place] ?? 0)).join(GAP);
  }

  const header = row(names[0], COUNT, names[1], COUNT, WINNER);
  const width = widest([header]) - WINNER.length + widest([...names, WINNER]);

  function banner(title: string): string {
    return title.padStart((width + title.length) / 2, '*').padEnd(width, '*');
  }

  function* battleLines({ cards, wars, counts, winner }: Battle): Generator<string> {
    const clash = (pair: Pair<CardCode>) => {
      const verdict = winner === null || isTie(pair) ? 'WAR' : names[winner];
      return row(cardName(pair[0]), `${counts[0]}`, cardName(pair[1]), `${counts[1]}`, verdict);
    };
    yield clash(cards);
    if (wars.length > 0) yield* [banner('WAR'), ...wars.map(clash), banner('END WAR')];
    if (winner === null) yield 'Neither player has a card left for the war.';
    else if (isTie(wars.at(-1) ?? cards)) yield `${names[1 - winner]} has no card left for the war.`;
  }

  for (const event of events) {
    if (event.type === 'deal') yield* [seedLine(event.seed), header];
    else if (event.type === 'battle') yield* battleLines(event);
    else yield event.winner === null ? "It's a draw!" : `${names[event.winner]} Wins! Congratulations`;
  }
}
