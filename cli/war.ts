import type { Card } from '../core/cards/card.ts';
import { playWar } from '../core/games/play.ts';
import { seriesSeed } from '../core/games/simulate.ts';
import type { TacticsLevel } from '../core/games/tactics.ts';
import type { Pair } from '../core/games/war.ts';
import { readDeck } from '../core/text/deck-reader.ts';
import { warLines } from '../core/text/war-text.ts';
import { quoted, seatNames } from '../core/text/wording.ts';
import { printJson, printLines, type Terminal } from '../machine/terminal.ts';
import { isStandardInput, readTextFile } from '../machine/text-file.ts';
import { UsageError } from '../machine/usage-error.ts';
import { type Ask, withPrompts } from './prompts.ts';

const DECK_LIMIT = { bytes: 64 * 1024, label: '64 KB' };

export interface WarFlags {
  mode: 'auto' | 'tactics';
  bots?: TacticsLevel;
  names?: string;
  seed?: string;
  deck?: string;
  json?: boolean;
}

export function war(terminal: Terminal, flags: WarFlags): Promise<void> {
  return flags.mode === 'tactics' ? tactics(terminal, flags) : autoWar(terminal, flags);
}

async function autoWar(terminal: Terminal, { seed, json, ...flags }: WarFlags): Promise<void> {
  if (flags.bots) throw new UsageError('--bots is for tactics: add --mode tactics');
  const names = flags.names === undefined ? undefined : splitNames(flags.names);
  if (!names && !json && isStandardInput(flags.deck)) {
    throw new UsageError('the deck takes standard input, so give the players with --names');
  }
  const deck =
    flags.deck === undefined ? undefined : await readTextFile(terminal, flags.deck, DECK_LIMIT, readDeck);
  if (json) return printJson(terminal, playWar({ seed, deck }));
  if (names) return printLines(terminal, warLines(playWar({ seed, deck }), names));
  await printLines(terminal, ["Welcome to WAR! Let's Play!"]);
  return withPrompts(terminal, (ask) => autoSeries(terminal, ask, seed, deck));
}

async function tactics(terminal: Terminal, { seed, bots = 'normal', ...flags }: WarFlags): Promise<void> {
  if (flags.json || flags.deck !== undefined) {
    throw new UsageError(
      '--deck and --json are for --mode auto: tactics has its own cards, and asks for yours',
    );
  }
  const names = seatNames(splitNames(flags.names ?? 'Player,Computer')) as Pair<string>;
  const { TACTICS_RULES, tacticsGame } = await import('./tactics.ts');
  await printLines(terminal, [`War: mode tactics, bots ${bots}`, ...TACTICS_RULES]);
  return withPrompts(terminal, async (ask) => {
    for await (const gameSeed of seriesSeeds(ask, seed)) {
      const wasPlayed = await tacticsGame(terminal, ask, { names, bots }, gameSeed);
      if (!wasPlayed || flags.names !== undefined) return;
    }
  });
}

async function autoSeries(terminal: Terminal, ask: Ask, seed?: string, deck?: Card[]): Promise<void> {
  const names: string[] = [];
  for (const ordinal of ['first', 'second']) {
    const name = await ask(`Enter the ${ordinal} player's name: `);
    if (name === null) return;
    names.push(name);
  }
  for await (const gameSeed of seriesSeeds(ask, seed)) {
    await printLines(terminal, warLines(playWar({ seed: gameSeed, deck }), names));
  }
}

/** The seed of each game, for as long as another is wanted. Without a first seed, every game is random. */
async function* seriesSeeds(ask: Ask, seed?: string): AsyncGenerator<string | undefined> {
  yield seed;
  for (let game = 2; await wantsAnother(ask); game++)
    yield seed === undefined ? seed : seriesSeed(seed, game);
}

async function wantsAnother(ask: Ask): Promise<boolean> {
  for (;;) {
    const answer = await ask('Play again (y/n)? ');
    if (answer === null || /^no?$/i.test(answer)) return false;
    if (/^y(es)?$/i.test(answer)) return true;
  }
}

function splitNames(text: string): string[] {
  const names = text.split(',');
  if (names.length === 2 && names.every((name) => name.trim())) return names;
  throw new UsageError(`--names takes two names with a comma between, such as BOB,SUE, not ${quoted(text)}`);
}
