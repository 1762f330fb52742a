import stringWidth from 'fast-string-width';
import { nameKey } from '../../../core/text/plain-text.ts';
import type { Lines } from '../languages/en.ts';
import { tidyName } from '../tidy-name.ts';

/** What fits on one line of an embed on a phone. */
const COLUMNS = 28;
const LEAST_NAME_COLUMNS = 6;
const MARKUP = /[\\*_~`|>#\-[\]<:@/]|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** `null` is a person who has been forgotten. One with an empty name is labelled by seat. */
export function labelled(lines: Lines, people: (string | null)[]): string[] {
  return toldApart(
    people.map((name, seat) => (name === '' ? lines.lobby.seat(seat + 1) : (name ?? lines.forgottenName))),
    (seat) => seat + 1,
  );
}

/** Marks the names that read as one. The mark goes in front, where shortening leaves it. */
export function toldApart(names: string[], markOf: (index: number) => string | number): string[] {
  const keys = names.map(nameKey);
  return names.map((name, index) => {
    const key = keys[index] as string;
    return keys.indexOf(key) === keys.lastIndexOf(key) ? name : `(${markOf(index)}) ${name}`;
  });
}

/** Names the seats that people have not taken. */
export function withComputers(names: string[], seats: number, computers: string[]): string[] {
  return [...names, ...computers.map((name) => `🤖 ${name}`)].slice(0, seats);
}

/** A name as inert text of at most `columns`. */
export function fitName(name: string, columns: number = COLUMNS): string {
  const escaped = shorten(tidyName(name), columns).replace(MARKUP, '\\$&');
  // Isolated, a right-to-left name cannot carry the numbers beside it across the line.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** A line around a name, which gets whatever room the rest leaves. */
export function fitLine(name: string, line: (name: string) => string): string {
  const visible = line('')
    .replace(/<:\w+:\d+>/g, '00')
    .replace(/^-# |[`*]/g, '');
  return line(fitName(name, Math.max(LEAST_NAME_COLUMNS, COLUMNS - stringWidth(visible))));
}

function shorten(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (stringWidth(kept + segment) >= columns) break;
    kept += segment;
  }
  return `${kept}…`;
}
