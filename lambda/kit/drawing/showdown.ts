import type { CardCode } from '../../../core/cards/card.ts';
import { isTie, type Pair } from '../../../core/games/war.ts';
import { cardFace, code, type Look } from '../../door/index.ts';

const TIE = '⚔️';

/** Two cards with a sign between them, and after a tie the pair that settled it. */
export function showdown(
  emojis: Look['emojis'],
  { cards, wars, winner }: { cards: Pair<CardCode>; wars: Pair<CardCode>[]; winner: number | null },
): string {
  const pair = ([left, right]: Pair<CardCode>): string => {
    const sign = isTie([left, right]) ? TIE : code(winner === 0 ? '>' : '<');
    return `${cardFace(emojis, left)} ${sign} ${cardFace(emojis, right)}`;
  };
  const deciding = wars.at(-1);
  return deciding ? `${pair(cards)} ${wars.length > 1 ? '…' : '→'} ${pair(deciding)}` : pair(cards);
}
