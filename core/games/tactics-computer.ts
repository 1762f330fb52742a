// A record is checked against these choices, so they must be the same in every release and on every machine.
// That is why nothing here calls `Math.exp` or `**`, whose last digits differ between versions of Node.
import { type Random, seededRandom } from '../cards/random.ts';
import {
  type Tactics,
  type TacticsLevel,
  type TacticsSeat,
  type TacticsView,
  tacticsView,
} from './tactics.ts';
import type { Pair } from './war.ts';

/** How often a card is played, by how much further it is from the one aimed at than the nearest card held. */
const EXACTLY = [1];
const ROUGHLY = [1, 0.7, 0.2];
/** The same for any card that is further off, so that one odd bid does not rule a habit out. */
const SLIP = 0.015;

/** A way in which people bid. `prizes` are the open one and those to come, from low to high. */
interface Habit {
  /** How likely it is before any bid is seen, against the others. */
  weight: number;
  spread: readonly number[];
  aim(prize: number, hand: readonly number[], prizes: readonly number[]): number;
}

const HABITS: readonly Habit[] = [
  ...[0, 1, 2].flatMap((above) => [
    { weight: 2, spread: EXACTLY, aim: (prize: number) => prize + above },
    { weight: 2, spread: ROUGHLY, aim: (prize: number) => prize + above },
  ]),
  ...[-1, 3].map((above) => ({ weight: 0.5, spread: EXACTLY, aim: (prize: number) => prize + above })),
  // The third best card for the third best prize, and so on.
  { weight: 1, spread: ROUGHLY, aim: (prize, hand, prizes) => hand[prizes.indexOf(prize)] as number },
  { weight: 1, spread: EXACTLY, aim: (_, hand) => Math.max(...hand) },
];
/** How likely it is that a person has none of them, on the same scale. */
const NO_HABIT_WEIGHT = 15;
/** The share of those with no habit who are taken to bid at random. */
const CARELESS = 0.1;

/** Cards whose chances of winning are this close are chosen between by luck, so that `hard` is hard to learn. */
const WHIM = 0.01;
const MIXING_STEPS = 20;
/** The share of a later prize that each rank of advantage is worth. */
const RANK_WORTH = 0.27;
/** How far luck can still move the score, as a share of the later prizes' variance. */
const DOUBT = 0.6;

/** No level is given the seed, so none can foresee a prize or a club. */
const LEVELS: Record<TacticsLevel, (view: TacticsView, random: Random) => number> = {
  easy: ({ hand }, random) => hand[Math.floor(random() * hand.length)] as number,
  normal: ({ hand, prize }, random) => best(hand, (card) => 3 * random() - Math.abs(card - prize)),
  hard: answerHabits,
};

/** The computer's card in the open round. The same seed and rounds always give the same one. */
export function computerBid(game: Tactics, level: TacticsLevel, seat: TacticsSeat = 1): number {
  const random = seededRandom(`${game.seed}:tactics:computer:${seat}:${game.rounds.length + 1}`);
  return LEVELS[level](tacticsView(game, seat), random);
}

function answerHabits(view: TacticsView, random: Random): number {
  const chances = winningChances(view);
  const expected = expectedBids(view, balancedMixes(chances, MIXING_STEPS)[1]);
  return best(view.hand, (_, place) => dot(chances[place] as number[], expected) + WHIM * random());
}

/** The chance of each card in the other hand: the habits, each weighed by how well it explains the bids so far. */
function expectedBids({ otherHand, prize, prizesLeft, rounds }: TacticsView, balanced: number[]): number[] {
  const prizes = ascending([prize, ...prizesLeft]);
  const history = rounds.map((round, played) => {
    const since = rounds.slice(played);
    const hand = ascending([...otherHand, ...since.map(({ otherBid }) => otherBid)]);
    return { ...round, hand, prizes: ascending([...prizes, ...since.map((later) => later.prize)]) };
  });
  const forecasts = HABITS.map((habit) => {
    let fit = habit.weight;
    for (const past of history) {
      fit *= chancesUnder(habit, past.prize, past.hand, past.prizes)[
        past.hand.indexOf(past.otherBid)
      ] as number;
    }
    return chancesUnder(habit, prize, otherHand, prizes).map((chance) => fit * chance);
  });
  // Someone with no habit could have bid any card. They may be careless, or good at mixing their cards.
  const unexplained = history.reduce((fit, { hand }) => fit / hand.length, NO_HABIT_WEIGHT);
  forecasts.push(
    balanced.map((chance) => unexplained * (CARELESS / otherHand.length + (1 - CARELESS) * chance)),
  );
  return shares(otherHand.map((_, place) => sum(forecasts.map((forecast) => forecast[place] as number))));
}

function chancesUnder({ aim, spread }: Habit, prize: number, hand: number[], prizes: number[]): number[] {
  const aimed = aim(prize, hand, prizes);
  const distances = hand.map((card) => Math.abs(card - aimed));
  const nearest = Math.min(...distances);
  return shares(distances.map((distance) => spread[distance - nearest] ?? SLIP));
}

/** Estimates of the chance of winning the game: a row for each card in hand, a column for each of the other's. */
export function winningChances(view: TacticsView): number[][] {
  return view.hand.map((bid) => view.otherHand.map((otherBid) => winningChance(view, bid, otherBid)));
}

function winningChance(view: TacticsView, bid: number, otherBid: number): number {
  const { prize, prizesLeft } = view;
  const hand = view.hand.filter((card) => card !== bid);
  const otherHand = view.otherHand.filter((card) => card !== otherBid);
  // What is left is valued as if the hands paired off in order, with the best cards on the best prize.
  let edge = 0;
  let variance = 0;
  for (const [place, points] of prizesLeft.entries()) {
    const ahead = (hand[place] as number) - (otherHand[place] as number);
    edge += RANK_WORTH * ahead * points;
    variance += points * points;
  }
  const chanceWith = (points: number): number => {
    const lead = view.score - view.otherScore + points;
    if (Math.abs(lead) > sum(prizesLeft)) return Number(lead > 0);
    if (variance === 0) return 1 / 2;
    return (1 + (lead + edge) / Math.sqrt((lead + edge) * (lead + edge) + DOUBT * variance)) / 2;
  };
  if (bid === otherBid) return (chanceWith(prize) + chanceWith(-prize)) / 2;
  return chanceWith(bid > otherBid ? prize : -prize);
}

/** How often each player should play each card, so that no answer gains much. The method is regret matching. */
export function balancedMixes(chances: number[][], steps: number): Pair<number[]> {
  const payoffs: Pair<number[][]> = [
    chances,
    chances.map((_, column) => chances.map((row) => -(row[column] as number))),
  ];
  const each = (value: number): Pair<number[]> => [chances.map(() => value), chances.map(() => value)];
  const [mixes, regrets, totals] = [each(1 / chances.length), each(0), each(0)];
  for (let step = 1; step <= steps; step++) {
    for (const side of [0, 1] as const) {
      const worths = payoffs[side].map((row) => dot(row, mixes[side ? 0 : 1]));
      const mean = dot(worths, mixes[side]);
      regrets[side] = worths.map((worth, place) =>
        Math.max(0, (regrets[side][place] as number) + worth - mean),
      );
      if (sum(regrets[side]) > 0) mixes[side] = shares(regrets[side]);
      totals[side] = mixes[side].map((share, place) => (totals[side][place] as number) + step * share);
    }
  }
  return [shares(totals[0]), shares(totals[1])];
}

function best(hand: readonly number[], worth: (card: number, place: number) => number): number {
  const worths = hand.map(worth);
  return hand[worths.indexOf(Math.max(...worths))] as number;
}

function shares(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((total, number, place) => total + number * (other[place] as number), 0);
}

function ascending(numbers: number[]): number[] {
  return numbers.sort((one, other) => one - other);
}
