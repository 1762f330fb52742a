// What a simulated person makes of a board, in any language.
import { ALL_CARDS, type CardCode } from '../core/cards/card.ts';
import { MATCH_RULES, matchingCards } from '../core/games/match-rules.ts';
import { cardOfEmoji } from '../lambda/drawing/card-emojis.ts';
import * as de from '../lambda/kit/lines/de.ts';
import * as en from '../lambda/kit/lines/en.ts';
import * as es from '../lambda/kit/lines/es.ts';
import * as fr from '../lambda/kit/lines/fr.ts';
import * as pt from '../lambda/kit/lines/pt.ts';

/** A picture's name, or a card in text such as `10♥`. */
const CARD = /<:(\w+):\d+>|(\d+|[JQKA])([♠♣♦♥])/g;
const SUIT_LETTERS: Record<string, string> = { '♠': 'S', '♣': 'C', '♦': 'D', '♥': 'H' };
const LANGUAGES = [de, en, es, fr, pt];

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

export function buttonIds({
  components,
}: {
  components: { components: { custom_id?: string | null }[] }[];
}): string[] {
  return components.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));
}
