import { type Random, seededRandom } from '../../core/cards/random.ts';
import { playTactics, type TacticsPlayer } from '../../core/games/play-tactics.ts';
import {
  dealTactics,
  type TacticsEnd,
  type TacticsLevel,
  type TacticsView,
} from '../../core/games/tactics.ts';
import { balancedMixes, computerBid, winningChances } from '../../core/games/tactics-computer.ts';
import { type Row, sum } from '../report.ts';
import type { Sample } from './checks.ts';

const MIXING_STEPS = 60;

type Rival = TacticsLevel | ((view: TacticsView, random: Random) => number);

/** Whom `hard` must beat, and in what share of the games. */
const TARGETS: [string, Rival, number][] = [
  ['random play', 'easy', 70],
  ['normal', 'normal', 70],
  ['bidding the prize', above(0), 90],
  ['one above', above(1), 90],
  ['two above', above(2), 90],
  ['the highest card first', ({ hand }) => Math.max(...hand), 90],
  ['a balanced mix', balancedMix, 40],
];

/** `hard` has no model of these, and was not tuned against them. */
const UNSEEN: [string, Rival][] = [
  ['all or nothing', ({ hand, prize }) => (prize > 6 ? Math.max(...hand) : Math.min(...hand))],
  [
    'copying its last card',
    ({ hand, prize, rounds }, random) => nearest(hand, rounds.at(-1)?.otherBid ?? prize, random),
  ],
  [
    'outbidding its last margin over the prize by one',
    ({ hand, prize, rounds }, random) => {
      const last = rounds.at(-1);
      return nearest(hand, prize + (last ? last.otherBid - last.prize : 0) + 1, random);
    },
  ],
];

/** The first choice of a game has the most cards to weigh. Call this first, while the code is still cold. */
export function coldChoiceRow({ seed }: Sample): Row {
  const game = dealTactics(seed);
  const before = process.cpuUsage();
  computerBid(game, 'hard');
  const { user, system } = process.cpuUsage(before);
  return {
    what: "Tactics: the CPU time of hard's first choice",
    measured: 'cold, once',
    baseline: '',
    figure: (user + system) / 1000,
    unit: ' ms',
    target: { atMost: 20 },
  };
}

export function tacticsRows(sample: Sample): Row[] {
  return TARGETS.map(([name, rival, atLeast]) => ({
    ...duel('hard', name, rival, sample),
    target: { atLeast },
  }));
}

/** These only inform. */
export function otherTacticsRows(sample: Sample): Row[] {
  return [
    ...UNSEEN.map(([name, rival]) => duel('hard', `${name} (unseen)`, rival, sample)),
    duel('normal', 'random play', 'easy', sample),
    duel('normal', 'a balanced mix', balancedMix, sample),
  ];
}

function duel(level: TacticsLevel, name: string, rival: Rival, { games, seed }: Sample): Row {
  const random = seededRandom(`rival ${seed}`);
  const player: TacticsPlayer = typeof rival === 'string' ? rival : (view) => rival(view, random);
  const ends = Array.from(
    { length: games },
    (_, game) => [...playTactics({ seed: `${seed} ${game}`, players: [player, level] })].at(-1) as TacticsEnd,
  );
  return {
    what: `Tactics: ${level} against ${name}`,
    measured: `${(sum(ends.map(({ rounds }) => rounds)) / games).toFixed(1)} rounds a game`,
    baseline: '',
    // The computer has seat 1, and a draw is half a win.
    figure: (100 * sum(ends.map(({ winner }) => winner ?? 1 / 2))) / games,
    unit: '%',
  };
}

function above(margin: number): Rival {
  return ({ hand, prize }, random) => nearest(hand, prize + margin, random);
}

/** Two cards that are equally near are chosen between by luck. */
function nearest(hand: number[], aimed: number, random: Random): number {
  const distances = hand.map((card) => Math.abs(card - aimed) + random() / 2);
  return hand[distances.indexOf(Math.min(...distances))] as number;
}

/** Reads nobody. It values what is left as `hard` does, so it is near an equilibrium but is not the exact one. */
function balancedMix(view: TacticsView, random: Random): number {
  let draw = random();
  const place = balancedMixes(winningChances(view), MIXING_STEPS)[0].findIndex((share) => {
    draw -= share;
    return draw < 0;
  });
  return view.hand.at(place) as number;
}
