import * as v from 'valibot';
import { playWar } from '../../../core/games/play.ts';
import { type Battle, battle, isWarOver, type War } from '../../../core/games/war.ts';
import {
  buttonType,
  callOff,
  codec,
  count,
  type Game,
  type GameKind,
  type Moment,
  OVER,
  type Progress,
  showFor,
} from '../../door/index.ts';
import { generator, packPiles, piles } from '../../kit/piles.ts';

export const SHOW_FRAME = showFor(3000);
const LEAST_STRIDE = 6;
const PLAIN_FRAMES = 14;
const BIG_WARS = 3;

export const SKIP = buttonType('skip');

const cards = v.tuple([v.string(), v.string()]);

const storedBattle = v.object({
  type: v.literal('battle'),
  battle: count,
  counts: v.tuple([count, count]),
  cards,
  wars: v.array(cards),
  winner: v.nullable(v.picklist([0, 1])),
  taken: count,
});

const war = v.pipe(
  v.object({ battles: count, wars: count, random: generator, piles }),
  v.check((play) => play.piles.length === 4),
  v.transform(({ piles, ...play }) => ({ ...play, hands: piles.slice(0, 2), laid: piles.slice(2) }) as War),
);

const state = v.object({
  frame: v.variant('kind', [
    v.object({ kind: v.literal('waiting'), deadline: v.number() }),
    v.object({ kind: v.literal('ready') }),
    v.object({ kind: v.literal('battles'), battles: v.array(storedBattle) }),
    v.object({ kind: v.literal('spotlight'), battle: storedBattle }),
  ]),
  play: war,
});

export type WarState = v.InferOutput<typeof state>;
export type WarScript = { seed: string };
type WarGame = Game<WarState>;

export const stored: GameKind<WarState, WarScript>['stored'] = {
  state: codec(state, ({ frame, play: { hands, laid, random, ...play } }) => ({
    frame,
    play: { ...play, random: [...random.state()], piles: packPiles([...hands, ...laid]) },
  })),
  script: codec(v.object({ seed: v.string() })),
};

export function battlesOf(seed: string): Battle[] {
  return [...playWar({ seed })].filter((event) => event.type === 'battle');
}

/** The latest of those in which most cards changed hands. */
export function biggestOf(battles: Battle[]): Battle {
  return battles.reduce((biggest, fought) => (fought.taken >= biggest.taken ? fought : biggest));
}

export function nextWarFrame(game: WarGame, { isBoardExpiring }: Moment): Progress {
  const { state } = game;
  if (state.frame.kind === 'waiting') return callOff('lapsed');
  if (isWarOver(state.play)) return OVER;
  state.frame = isBoardExpiring ? { kind: 'ready' } : fightOn(game);
  return isBoardExpiring ? { ...SHOW_FRAME, isPaused: true } : SHOW_FRAME;
}

/** The seed fixes the whole game, so the dealer can look ahead to pace it and pick out its best moments. */
function fightOn(game: WarGame): WarState['frame'] {
  const all = battlesOf(game.seed);
  const biggest = all.filter(({ wars }) => wars.length > 0).sort((one, other) => other.taken - one.taken);
  const spotlights = [...biggest.slice(0, BIG_WARS).map((big) => big.battle), all.length];
  const stride = Math.max(LEAST_STRIDE, Math.ceil(all.length / PLAIN_FRAMES));
  const battles: Battle[] = [];
  for (;;) {
    const fought = battle(game.state.play);
    battles.push(fought);
    if (spotlights.includes(fought.battle)) return { kind: 'spotlight', battle: fought };
    if (fought.battle % stride === 0) return { kind: 'battles', battles: [biggestOf(battles)] };
  }
}
