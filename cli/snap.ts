import { playSnap } from '../core/games/play.ts';
import { PLAYERS, ROUNDS, type Until } from '../core/games/snap-options.ts';
import { snapLines } from '../core/text/snap-text.ts';
import { printJson, printLines, type Terminal } from '../machine/terminal.ts';
import { isWithin, wholeNumber } from '../machine/usage-error.ts';

export interface SnapFlags {
  seed?: string;
  until: Until;
  json?: boolean;
}

export function snap(
  terminal: Terminal,
  first: string,
  second: string,
  { seed, until, json }: SnapFlags,
): Promise<void> {
  const swapped = isWithin(second, PLAYERS) && isWithin(first, ROUNDS);
  const hint = swapped ? `; the arguments look swapped: try snapwar snap ${second} ${first}` : '';
  const players = wholeNumber('players', first, PLAYERS, hint);
  const rounds = wholeNumber('rounds', second, ROUNDS);
  const events = playSnap({ players, rounds, seed, until });
  if (json) return printJson(terminal, events);
  return printLines(terminal, [
    `Snap: players ${players}, rounds ${rounds}, until ${until}`,
    ...snapLines(events, { names: new Array(players).fill('') }),
  ]);
}
