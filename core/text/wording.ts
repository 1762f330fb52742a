import stringWidth from 'fast-string-width';
import { Card, type CardCode } from '../cards/card.ts';
import type { Verdict } from '../games/standings.ts';
import { nameKey, plainJson, plainText } from './plain-text.ts';

/** The width of `Queen Diamonds`. */
export const CARD_COLUMNS = 14;
const LONGEST_QUOTE = 40;
/** Formatting marks take no room, but the library counts them. Those that join an emoji must stay. */
const ZERO_WIDTH = /(?<!\p{Emoji}\ufe0f?|[\u{e0020}-\u{e007f}])\p{Cf}|\u200b/gu;

/** `10 Diamonds` or `Jack Hearts`. */
export function cardName(code: CardCode): string {
  const { value, rank, suit } = Card.fromCode(code);
  return `${value <= 10 ? value : rank} ${suit}`;
}

/** Names that are safe to print and tell the seats apart. A blank one becomes `Player 2`. */
export function seatNames(names: readonly string[]): string[] {
  const plain = names
    .map(plainText)
    .map((name, seat) => (columnsOf(name) && nameKey(name) ? name : `Player ${seat + 1}`));
  const numbered = plain.map((name, seat) => `${name} (${seat + 1})`);
  const told = twinsIn(plain).map((isTwin, seat) => (isTwin ? numbered : plain)[seat] as string);
  // Someone may be called `Bob (2)` already.
  return twinsIn(told).includes(true) ? numbered : told;
}

/** Quotes a seed that could not be copied exactly from plain text. */
export function seedLine(seed: string): string {
  return `Seed: ${seed && plainText(seed) === seed ? seed : plainJson(seed)}`;
}

/** Something that was typed, cut short and made safe for an error message. */
export function quoted(text: string): string {
  return plainJson(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

/** Pads by terminal columns, of which a CJK character or an emoji takes two and an accent none. */
export function padded(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - columnsOf(text)));
}

export function widest(texts: readonly string[]): number {
  return Math.max(...texts.map((text) => columnsOf(text)));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `A, B and C`. `Intl.ListFormat` would add its locale data to every start-up. */
export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** The last line of a game of Snap or a party. `score` is the best one, such as `30 cards`. */
export function verdictLine({ kind, leaders }: Verdict, names: readonly string[], score: string): string {
  const who = listed(leaders.map((seat) => `${names[seat]}`));
  if (kind === 'win') return `${who} wins with ${score}!`;
  if (kind === 'tie') return `${who} tie with ${score} each.`;
  if (kind === 'alone') return `${names[0]} played alone, and scored ${score}.`;
  const ahead =
    leaders.length > 1 ? `${who} were level with ${score} each. ` : `${who} was ahead with ${score}. `;
  return `${who && ahead}The game does not count.`;
}

function twinsIn(names: readonly string[]): boolean[] {
  const keys = names.map(nameKey);
  return keys.map((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
}

function columnsOf(text: string): number {
  // Compiling the Unicode patterns would take longer than playing a game.
  if (/^[ -~]*$/.test(text)) return text.length;
  return stringWidth(text.normalize().replace(ZERO_WIDTH, ''));
}
