import stringWidth from 'fast-string-width';
import { nameKey } from '../../core/text/plain-text.ts';
import type { Lines } from '../languages/en.ts';
import { tidyName } from './tidy-name.ts';

/** What fits on one line of an embed on a phone. */
const COLUMNS = 28;
/** Enough to tell the computers apart. */
const LEAST_NAME_COLUMNS = 7;
const ID_DIGITS = 4;
const MARKUP = /[\\*_~`|>#\-[\]<:@/]|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Fonts draw one box for every private or unassigned character. */
const BOX = /[\p{Co}\p{Cn}]/gu;
const LOOKS_MARKED = /^\(\d+\)/;

/** It is slow to make, and most names need no cutting. */
let segmenter: Intl.Segmenter | undefined;

/** A name among others. How it must be shown depends on its room, so that is left to `fitName`. */
interface Label {
  text: string;
  /** A number that none of the others has. */
  mark: string | number;
  /** How each name on the screen reads. This one's is at `index`. */
  keys: string[];
  index: number;
}

/** Only a name that stands alone, or a computer's, is plain text. Neither kind is escaped yet. */
export type Name = Label | string;

/** `null` is a person who has been forgotten. One with a blank name is labelled by seat. */
export function labelled(lines: Lines, people: (string | null)[]): Name[] {
  return toldApart(
    people.map((name, seat) =>
      name === null ? lines.forgottenName : tidyName(name) || lines.lobby.seat(seat + 1),
    ),
    (seat) => seat + 1,
  );
}

/** Names for one screen. No two of them are shown alike, whatever room each is given. */
function toldApart(names: string[], markOf: (index: number) => string | number): Name[] {
  const texts = names.map(readable);
  const keys = texts.map(keyOf);
  return texts.map((text, index) => ({ text, mark: markOf(index), keys, index }));
}

/** For people who have no seats. Twins are marked with the ends of their ids, alike on every list of a screen. */
export function toldApartById(listed: { user: string; name: string }[]): (user: string) => Name {
  const people = [...new Map(listed.map(({ user, name }) => [user, name]))];
  const endsOfIds = (digits: number): string[] => people.map(([user]) => user.slice(-digits));
  let digits = ID_DIGITS;
  while (new Set(endsOfIds(digits)).size < people.length) digits++;
  const marks = endsOfIds(digits);
  const names = toldApart(
    people.map(([, name]) => name),
    (index) => marks[index] ?? '',
  );
  return (wanted) => names[people.findIndex(([user]) => user === wanted)] ?? '';
}

/** Names the seats that people have not taken. */
export function withComputers<Given extends Name>(
  names: Given[],
  seats: number,
  computers: string[],
): (Given | string)[] {
  return [...names, ...computers.map((name) => `🤖 ${name}`)].slice(0, seats);
}

/** A name at full length and not escaped, for a file. */
export function wholeName(name: Name): string {
  return shown(name, Infinity);
}

/** A name as inert text of at most `columns`. */
export function fitName(name: Name, columns: number = COLUMNS): string {
  const escaped = shown(name, columns).replace(MARKUP, '\\$&');
  // Isolated, a right-to-left name cannot carry the numbers beside it across the line.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** A line around a name, which gets whatever room the rest leaves. */
export function fitLine(name: Name, line: (name: string) => string): string {
  const visible = line('')
    .replace(/<:\w+:\d+>/g, '00')
    .replace(/^-# |[`*]/g, '');
  return line(fitName(name, Math.max(LEAST_NAME_COLUMNS, COLUMNS - stringWidth(visible))));
}

/**
 * The first of these that could be nobody else's: the whole name, its start, its two ends, or its mark and then
 * its start. Since no form could be another person's, two people differ even in rows of different widths.
 */
function shown(name: Name, columns: number): string {
  if (typeof name === 'string') return shorten(readable(name), columns);
  const { text, mark, keys, index } = name;
  for (const endColumns of [0, Math.floor((columns - 1) / 2)]) {
    const form = shorten(text, columns, endColumns);
    const key = keyOf(form);
    // A key spells an ellipsis as three dots.
    const [start = '', ...rest] = key.split(/\.{3,}/);
    const couldBe = (other: string): boolean =>
      form === text ? other === key : other.startsWith(start.trimEnd()) && other.endsWith(rest.at(-1) ?? '');
    if (!LOOKS_MARKED.test(key) && !keys.some((other, at) => at !== index && couldBe(other))) return form;
  }
  const prefix = `(${mark}) `;
  return prefix + shorten(text, columns - prefix.length);
}

/** Cuts a text to `columns`, of which up to `endColumns` show its end. Its first character is always kept. */
function shorten(text: string, columns: number, endColumns = 0): string {
  if (stringWidth(text) <= columns) return text;
  segmenter ??= new Intl.Segmenter();
  const graphemes = Array.from(segmenter.segment(text), ({ segment }) => segment);
  const end = within(graphemes.toReversed(), endColumns).reverse().join('').trimStart();
  // One grapheme, such as a chain of Hangul letters, can be wider than all the room.
  const start = within(graphemes, columns - 1 - stringWidth(end)).join('') || [...text][0];
  return `${start}…${end}`;
}

/** As many of the first graphemes as fit. */
function within(graphemes: string[], columns: number): string[] {
  let width = 0;
  const tooWide = graphemes.findIndex((grapheme) => {
    width += stringWidth(grapheme);
    return width > columns;
  });
  return tooWide < 0 ? graphemes : graphemes.slice(0, tooWide);
}

function readable(name: string): string {
  return tidyName(name) || '?';
}

function keyOf(text: string): string {
  return nameKey(text).replace(BOX, '\ufffd');
}
