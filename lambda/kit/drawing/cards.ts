// The two things on a board that a player must find at a glance: the cards, and the button.
import type { CardCode } from '../../../core/cards/card.ts';
import { type MatchRule, matchingCards, ruleExample } from '../../../core/games/match-rules.ts';
import { type Button, button, cardFace, type Look, STYLE } from '../../door/index.ts';
import type { KitLines } from '../lines/en.ts';

/** A button is as wide as its label, and Discord trims spaces. These blanks make it most of a phone's width. */
const PADDING = '\u2800'.repeat(8);
/** How many cards fit one row of a phone under `#` and under `##`, with their brackets. */
const MOST_CARDS = { pictures: [6, 7], text: [4, 6] } as const;
/** Each match in a flip has its own, the narrowest first. Round ones are left out, because after square ones they would make a link. */
const BRACKETS = ['[]', '‹›', '«»', '{}'];

/** Give it a row to itself, so that a hurried thumb finds nothing else. */
export function snapButton({ lines }: Look<KitLines>, customId: string): Button {
  return button(`${PADDING}${lines.buttons.snap}${PADDING}`, customId, STYLE.primary);
}

/**
 * The cards in a heading, which is the largest text that an embed has. Its size follows the `most` cards that the
 * game can show, so that it never changes. Brackets around the `marked` cards take the place of spaces, and
 * tell apart the matches that they make by the `rule`.
 */
export function cardHeading(
  { emojis }: Look,
  cards: (CardCode | null)[],
  { marked = [], rule, most = cards.length }: { marked?: CardCode[]; rule?: MatchRule; most?: number } = {},
): string {
  const level = 1 + MOST_CARDS[emojis.size > 0 ? 'pictures' : 'text'].filter((fit) => most > fit).length;
  // Text cards are padded to line up in columns, and a row has no room for that.
  const face = (card: CardCode | null): string => cardFace(emojis, card).replaceAll('\u00a0', '');
  const matches = matchesAmong(marked, rule);
  const brackets = cards.map((card) => BRACKETS[matches.findIndex((match) => card && match.includes(card))]);
  const row = cards.map((card, place) => {
    const [before, own] = [brackets[place - 1], brackets[place]];
    const gap = before === own ? ' ' : `${before?.[1] ?? ''}${own?.[0] ?? ''}`;
    return gap + face(card);
  });
  return `${'#'.repeat(level)} ${row.join('').trimStart()}${brackets.at(-1)?.[1] ?? ''}`;
}

/** Cards belong together if they match as a pair. Under a rule that needs more than pairs, all make one match. */
function matchesAmong(marked: CardCode[], rule: MatchRule = 'pair'): CardCode[][] {
  if (ruleExample(rule).before) return [marked];
  let matches: CardCode[][] = [];
  for (const card of marked) {
    const isPaired = (other: CardCode): boolean => matchingCards([other, card], rule).length === 2;
    const joined = matches.filter((match) => match.some(isPaired));
    matches = [...matches.filter((match) => !joined.includes(match)), [...joined.flat(), card]];
  }
  if (matches.some((match) => match.length === 1)) return [marked];
  const firstPlace = (match: CardCode[]): number => marked.findIndex((card) => match.includes(card));
  return matches.sort((one, other) => firstPlace(one) - firstPlace(other));
}
