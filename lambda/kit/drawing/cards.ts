// The two things on a board that a player must find at a glance: the cards, and the button.
import type { CardCode } from '../../../core/cards/card.ts';
import { type Button, button, cardFace, type Look, STYLE } from '../../door/index.ts';
import type { KitLines } from '../lines/en.ts';

/** A button is as wide as its label, and Discord trims spaces. These blanks make it most of a phone's width. */
const PADDING = '\u2800'.repeat(8);
/** How many cards fit one row of a phone under `#` and under `##`, with their brackets. */
const MOST_CARDS = { pictures: [6, 7], text: [4, 6] } as const;

/** Give it a row to itself, so that a hurried thumb finds nothing else. */
export function snapButton({ lines }: Look<KitLines>, customId: string): Button {
  return button(`${PADDING}${lines.buttons.snap}${PADDING}`, customId, STYLE.primary);
}

/**
 * The cards in a heading, which is the largest text that an embed has. Its size follows the `most` cards that the
 * game can show, so that it never changes. Brackets around the `marked` cards take the place of spaces.
 */
export function cardHeading(
  { emojis }: Look,
  cards: (CardCode | null)[],
  { marked = [], most = cards.length }: { marked?: CardCode[]; most?: number } = {},
): string {
  const level = 1 + MOST_CARDS[emojis.size > 0 ? 'pictures' : 'text'].filter((fit) => most > fit).length;
  // Text cards are padded to line up in columns, and a row has no room for that.
  const face = (card: CardCode | null): string => cardFace(emojis, card).replaceAll('\u00a0', '');
  const row = cards
    .map((card) => (card && marked.includes(card) ? `[${face(card)}]` : face(card)))
    .join(' ')
    .replaceAll('] [', ' ')
    .replace(/ (?=\[)|(?<=\]) /g, '');
  return `${'#'.repeat(level)} ${row}`;
}
