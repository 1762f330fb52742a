import { newSeed } from '../core/cards/random.ts';
import {
  dealTactics,
  endTactics,
  isTacticsOver,
  playRound,
  type TacticsLevel,
  type TacticsView,
  tacticsView,
  WINNING_POINTS,
} from '../core/games/tactics.ts';
import { computerBid } from '../core/games/tactics-computer.ts';
import type { Pair } from '../core/games/war.ts';
import { endLines, prizeLine, roundLines } from '../core/text/tactics-text.ts';
import { quoted, seedLine } from '../core/text/wording.ts';
import { printLines, type Terminal } from '../machine/terminal.ts';
import type { Ask } from './prompts.ts';

export const TACTICS_RULES = [
  'Each round, you both choose a card in secret. The higher takes the prize, and both are spent.',
  `Equal cards mean war, which a turn of clubs decides. ${WINNING_POINTS} points win.`,
];

interface Opponents {
  /** The person's, and then the computer's. */
  names: Pair<string>;
  bots: TacticsLevel;
}

/** Plays one game against the computer. Resolves to `false` if the input ended during it. */
export async function tacticsGame(
  terminal: Terminal,
  ask: Ask,
  { names, bots }: Opponents,
  seed: string = newSeed(),
): Promise<boolean> {
  const game = dealTactics(seed);
  let choice: Choice = null;
  while (!isTacticsOver(game)) {
    const view = tacticsView(game, 0);
    await printLines(terminal, ['', prizeLine(view.rounds.length + 1, view.prize), ...tableLines(view)]);
    choice = await askForCard(terminal, ask, view.hand);
    if (typeof choice !== 'number') break;
    await printLines(terminal, roundLines(playRound(game, [choice, computerBid(game, bots)]), names));
  }
  const end = endTactics(game, choice === 'resign' ? { resigned: 0 } : {});
  // The seed gives the prizes away, so it comes last.
  await printLines(terminal, ['', ...endLines(end, names), seedLine(seed)]);
  return choice !== null;
}

/** `null` is the end of input. */
type Choice = number | 'resign' | null;

async function askForCard(terminal: Terminal, ask: Ask, hand: number[]): Promise<Choice> {
  for (;;) {
    const answer = await ask('Your card, or resign: ');
    if (answer === null) return null;
    if (/^resign$/i.test(answer)) return 'resign';
    const card = hand.find((card) => `${card}` === answer);
    if (card) return card;
    await printLines(terminal, [`  ${quoted(answer)} is not in your hand. Type one of ${hand.join(', ')}.`]);
  }
}

function tableLines({ hand, otherHand, prizesLeft }: TacticsView): string[] {
  return [
    `  Prizes to come  ${prizesLeft.join(' ') || 'none'}`,
    `  The other hand  ${otherHand.join(' ')}`,
    `  Your hand       ${hand.join(' ')}`,
  ];
}
