// What a simulated person makes of a board, in any language.
import { ALL_CARDS, type CardCode } from '../core/cards/card.ts';
import { MATCH_RULES, matchingCards, ruleExample } from '../core/games/match-rules.ts';
import { cardOfEmoji } from '../lambda/drawing/card-emojis.ts';
import * as de from '../lambda/kit/match-rules/de.ts';
import * as en from '../lambda/kit/match-rules/en.ts';
import * as es from '../lambda/kit/match-rules/es.ts';
import * as fr from '../lambda/kit/match-rules/fr.ts';
import * as pt from '../lambda/kit/match-rules/pt.ts';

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
export function isMatchOn(description: string, read: (text: string) => CardCode[] = headingCards): boolean {
  const rows = description.split('\n');
  for (const rule of MATCH_RULES) {
    const hints = LANGUAGES.map(({ rules }) => rules[rule].hint);
    // Under a rule that looks back, the hint follows a card.
    const isHint = (row: string): boolean =>
      hints.includes(ruleExample(rule).before ? row.replace(/^[^ ]+ /, '') : row);
    const hint = rows.find(isHint);
    if (hint) return matchingCards(read(description.replace(hint, '')), rule, cardsIn(hint)[0]).length > 0;
  }
  return matchingCards(read(description)).length > 0;
}

export function buttonIds({
  components,
}: {
  components: { components: { custom_id?: string | null }[] }[];
}): string[] {
  return components.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));
}
