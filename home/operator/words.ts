import { plainText } from '../../core/text/plain-text.ts';

const MOST_NAMED = 20;

/** A time in UTC, to the minute. */
export function when(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** As many of the lines as fit a screen, and how many more there are. */
export function firstFew(lines: string[]): string[] {
  const more = lines.length - MOST_NAMED;
  return more > 0 ? [...lines.slice(0, MOST_NAMED), `and ${more} more`] : lines;
}

/** Each label beside the first of its lines. One that has none is left out. */
export function labelled(rows: Record<string, string | number | string[]>): string[] {
  return Object.entries(rows).flatMap(([label, lines]) =>
    [lines].flat().map((line, index) => (index ? '' : label).padEnd(14) + plainText(String(line))),
  );
}
