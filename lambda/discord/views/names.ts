import stringWidth from 'fast-string-width';
import type { Game } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';
import type { Lines } from '../languages/en.ts';

/** What fits on one line of an embed on a phone. */
const COLUMNS = 28;
const LEAST_NAME_COLUMNS = 6;
const COMPUTERS = ['Bleep', 'Bloop', 'Chip', 'Dot', 'Echo', 'Fizz', 'Gizmo'];
const MARKUP = /[\\*_~`|>#\-[\]<:@]|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The people's names, `null` for one who is forgotten, and then the computers'. War has no `options`. */
export function seatNames(people: (string | null)[], game: Game['play'] | Replay, lines: Lines): string[] {
  const [seats, computers] = 'options' in game ? [game.options.players, COMPUTERS] : [2, ['Snapwar']];
  const named = people.map((name) => name ?? lines.forgottenName);
  // The seat goes in front, where shortening leaves it.
  const distinct = named.map((name, seat) =>
    named.indexOf(name) === named.lastIndexOf(name) ? name : `(${seat + 1}) ${name}`,
  );
  return [...distinct, ...computers.map((name) => `🤖 ${name}`)].slice(0, seats);
}

/** A name as inert text of at most `columns`. */
export function fitName(name: string, columns: number = COLUMNS): string {
  // A tower of accents would spill over the lines around it.
  const escaped = shorten(name.replace(/(\p{M}{3})\p{M}+/gu, '$1'), columns).replace(MARKUP, '\\$&');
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
