import type { Card } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import { seededRandom } from '../cards/random.ts';
import { type Dealt, dealFlip, type MatchRule } from './match-rules.ts';
import { type LoggedShout, ShoutLog } from './shout-log.ts';
import { isInWindow, PACE_MS, PACES, type Pace } from './snap-options.ts';
import { type Standing, standingsOf } from './standings.ts';

export const MOST_PARTY_PEOPLE = 200;
/** What each option of a new party may be. */
export const PARTY_OPTIONS = { rounds: { min: 1, max: 100, default: 40 }, pace: PACES } as const;

const CARDS_SHOWN = 4;
/** Four shuffled cards hold a pair about this often. At even odds, a blind press would pay. */
const MATCH_CHANCE = 1 / 3;
const POINTS = { quickest: 100, slowest: 50, wrong: -100 } as const;
/** Any right shout up to this time scores in full. */
const QUICK_MS = 500;

export interface PartyOptions {
  rounds: number;
  pace: Pace;
  /** Without it, a match is two of a rank. */
  rule?: MatchRule;
}

/** All that determines a party. A person's `seat` is their place in the order of joining, from 0. */
export interface PartyScript {
  seed: string;
  options: PartyOptions;
  people: number;
  /** Rounds played: fewer than the options say if the party was stopped. */
  played: number;
  /** The shouts that counted, by round and then by seat. */
  shouts: LoggedShout[];
  /** The seat of the person who stopped the party, and so cannot win it. */
  resigned?: number;
}

export interface PartyFlip extends Dealt {
  type: 'flip';
  round: number;
  match: boolean;
}

export interface ScoredShout {
  seat: number;
  ms: number;
  points: number;
}

export interface PartyEnd {
  type: 'end';
  reason: 'rounds' | 'stopped';
  rounds: number;
  standings: Standing[];
  /** More than one is a tie. There is none if nobody played, or nobody but the one who resigned. */
  winners: number[];
  resigned?: number;
}

/** `totals` are everyone's points after the round, by seat. */
export type PartyEvent = PartyFlip | { type: 'scored'; shouts: ScoredShout[]; totals: number[] } | PartyEnd;

/** The default rule is left out even if it was chosen, so that every release can read such a party. */
export function partyOptions(chosen: Partial<PartyOptions>): PartyOptions {
  const { rounds = PARTY_OPTIONS.rounds.default, pace = 'normal', rule = 'pair' } = chosen;
  return rule === 'pair' ? { rounds, pace } : { rounds, pace, rule };
}

/** Each round, counting from 1, has a shuffle of its own, so counting cards gains nothing. */
export function partyFlip(seed: string, round: number, rule: MatchRule = 'pair'): PartyFlip {
  const random = seededRandom(`${seed}:party:${round}`);
  if (rule !== 'pair') {
    const match = random() < MATCH_CHANCE;
    return { type: 'flip', round, ...dealFlip(rule, match, random, { seed, number: round }), match };
  }
  const deck = new Deck();
  deck.shuffle(random);
  const cards = Array.from({ length: CARDS_SHOWN }, () => deck.draw() as Card);
  const match = new Set(cards.map((card) => card.rank)).size < CARDS_SHOWN;
  return { type: 'flip', round, cards: cards.map((card) => card.code), match };
}

/** What a shout within the window is worth. */
export function pointsFor(match: boolean, ms: number, pace: Pace): number {
  if (!match) return POINTS.wrong;
  const lateness = Math.max(0, ms - QUICK_MS) / (PACE_MS[pace] - QUICK_MS);
  return Math.round(POINTS.quickest - lateness * (POINTS.quickest - POINTS.slowest));
}

/** Scores a round's shouts, at most one a person and each within the window. The fastest comes first. */
function scoreShouts(
  match: boolean,
  heard: readonly { seat: number; ms: number }[],
  pace: Pace,
): ScoredShout[] {
  return heard
    .map(({ seat, ms }) => ({ seat, ms, points: pointsFor(match, ms, pace) }))
    .sort((one, other) => one.ms - other.ms || one.seat - other.seat);
}

export function endParty(
  { options, played, resigned }: Pick<PartyScript, 'options' | 'played' | 'resigned'>,
  totals: readonly number[],
): PartyEnd {
  const standings = standingsOf(totals, resigned);
  const winners = standings
    .filter(({ seat, place }) => place === 1 && seat !== resigned)
    .map(({ seat }) => seat);
  const reason = played < options.rounds ? 'stopped' : 'rounds';
  const end: PartyEnd = { type: 'end', reason, rounds: played, standings, winners };
  return resigned === undefined ? end : { ...end, resigned };
}

/** Plays the script again. Throws, on reaching it, at anything that could not have happened. */
export function* replayParty(script: PartyScript): Generator<PartyEvent> {
  const { seed, options, people, played } = script;
  if (played > options.rounds)
    throw new Error(`the game ended after ${options.rounds} rounds, not ${played}`);
  const log = new ShoutLog(script.shouts);
  const totals: number[] = new Array(people).fill(0);
  for (let round = 1; round <= played; round++) {
    const flip = partyFlip(seed, round, options.rule);
    yield flip;
    const heard = log.take(round, ({ seat, ms }) => seat < people && isInWindow(ms, options.pace));
    const shouts = scoreShouts(flip.match, heard, options.pace);
    for (const { seat, points } of shouts) (totals[seat] as number) += points;
    yield { type: 'scored', shouts, totals: [...totals] };
  }
  log.finish();
  yield endParty(script, totals);
}
