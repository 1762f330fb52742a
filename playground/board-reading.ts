// What a simulated person makes of a board, in any language.
import { ALL_CARDS, type CardCode } from '../core/cards/card.ts';
import { MATCH_RULES, matchingCards } from '../core/games/match-rules.ts';
import { cardOfEmoji } from '../lambda/discord/card-emojis.ts';
import { LINES } from '../lambda/games/parts/lines/index.ts';

/** A picture's name, or a card in text such as `10♥`. */
const CARD = /<:(\w+):\d+>|(\d+|[JQKA])([♠♣♦♥])/g;
const SUIT_LETTERS: Record<string, string> = { '♠': 'S', '♣': 'C', '♦': 'D', '♥': 'H' };
const LANGUAGES = await Promise.all(Object.values(LINES).map((load) => load()));

export function cardsIn(text: string): CardCode[] {
  return [...text.matchAll(CARD)].flatMap(
    ([, name, rank, suit = '']) =>
      (name ? cardOfEmoji(name) : ALL_CARDS.find(({ code }) => code === `${rank}${SUIT_LETTERS[suit]}`))
        ?.code ?? [],
  );
}

/** The cards in a board's heading. The names below it could look like cards. */
export function headingCards(description: string): CardCode[] {
  return cardsIn(description.match(/^#+ .*/gm)?.join() ?? '');
}

/** Whether the cards match by the rule whose hint the board shows. With no hint, that is two of a rank. */
export function isMatchOn(description: string, cards: CardCode[] = headingCards(description)): boolean {
  const rows = description.split('\n');
  const rule = MATCH_RULES.find((id) => LANGUAGES.some(({ lines }) => rows.includes(lines.rules[id].hint)));
  return matchingCards(cards, rule).length > 0;
}
