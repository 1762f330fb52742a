import type { Card } from '../core/cards/card.ts';
import { playWar } from '../core/games/play.ts';
import { seriesSeed } from '../core/games/simulate.ts';
import { readDeck } from '../core/text/deck-reader.ts';
import { warLines } from '../core/text/war-text.ts';
import { quoted } from '../core/text/wording.ts';
import { printJson, printLines, type Terminal } from '../machine/terminal.ts';
import { isStandardInput, readTextFile } from '../machine/text-file.ts';
import { UsageError } from '../machine/usage-error.ts';
import { type Ask, withPrompts } from './prompts.ts';

const DECK_LIMIT = { bytes: 64 * 1024, label: '64 KB' };

export interface WarFlags {
  names?: string;
  seed?: string;
  deck?: string;
  json?: boolean;
}

export async function war(terminal: Terminal, { seed, json, ...flags }: WarFlags): Promise<void> {
  const names = flags.names === undefined ? undefined : splitNames(flags.names);
  if (!names && !json && isStandardInput(flags.deck)) {
    throw new UsageError('the deck takes standard input, so give the players with --names');
  }
  const deck =
    flags.deck === undefined ? undefined : await readTextFile(terminal, flags.deck, DECK_LIMIT, readDeck);
  if (json) return printJson(terminal, playWar({ seed, deck }));
  if (names) return printLines(terminal, warLines(playWar({ seed, deck }), names));
  await printLines(terminal, ["Welcome to WAR! Let's Play!"]);
  return withPrompts(terminal, (ask) => playSeries(terminal, ask, seed, deck));
}

async function playSeries(terminal: Terminal, ask: Ask, seed?: string, deck?: Card[]): Promise<void> {
  const names: string[] = [];
  for (const ordinal of ['first', 'second']) {
    const name = await ask(`Enter the ${ordinal} player's name: `);
    if (name === null) return;
    names.push(name);
  }
  for (let game = 1; game === 1 || (await wantsAnother(ask)); game++) {
    const gameSeed = seed === undefined || game === 1 ? seed : seriesSeed(seed, game);
    await printLines(terminal, warLines(playWar({ seed: gameSeed, deck }), names));
  }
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
