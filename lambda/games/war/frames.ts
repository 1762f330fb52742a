import { playWar } from '../../../core/games/play.ts';
import { type Battle, battle, isWarOver, type War } from '../../../core/games/war.ts';
import type { Game } from '../../referee/game.ts';
import { tokensRunOut } from '../../referee/tokens.ts';

const LEAST_STRIDE = 6;
const PLAIN_FRAMES = 14;
const BIG_WARS = 3;

export interface WarGame
  extends Game<{ kind: 'battles'; battles: Battle[] } | { kind: 'spotlight'; battle: Battle }> {
  play: War;
}

export interface WarScript {
  seed: string;
}

export function battlesOf(seed: string): Battle[] {
  return [...playWar({ seed })].filter((event) => event.type === 'battle');
}

/** The latest of those in which most cards changed hands. */
export function biggestOf(battles: Battle[]): Battle {
  return battles.reduce((biggest, fought) => (fought.taken >= biggest.taken ? fought : biggest));
}

export function nextWarFrame(game: WarGame, now: number): void {
  if (game.frame.kind === 'waiting') game.frame = { kind: 'closed', reason: 'lapsed' };
  else if (isWarOver(game.play)) game.frame = { kind: 'final' };
  else if (tokensRunOut(game, now)) game.frame = { kind: 'paused' };
  else fightOn(game);
}

export function finishWar(game: WarGame): void {
  while (!isWarOver(game.play)) battle(game.play);
  game.frame = { kind: 'final' };
}

/** The seed fixes the whole game, so the dealer can look ahead to pace it and pick out its best moments. */
function fightOn(game: WarGame): void {
  const all = battlesOf(game.seed);
  const biggest = all.filter(({ wars }) => wars.length > 0).sort((one, other) => other.taken - one.taken);
  const spotlights = [...biggest.slice(0, BIG_WARS).map((big) => big.battle), all.length];
  const stride = Math.max(LEAST_STRIDE, Math.ceil(all.length / PLAIN_FRAMES));
  const battles: Battle[] = [];
  for (;;) {
    const fought = battle(game.play);
    battles.push(fought);
    if (spotlights.includes(fought.battle)) {
      game.frame = { kind: 'spotlight', battle: fought };
      return;
    }
    if (fought.battle % stride === 0) {
      game.frame = { kind: 'battles', battles: [biggestOf(battles)] };
      return;
    }
  }
}
