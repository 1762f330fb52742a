import { Card } from '../../core/cards/card.ts';
import { seededRandom } from '../../core/cards/random.ts';
import { DAILY_FLIPS, type DailyAnswer, dailyFlip, dailyScore } from '../../core/games/daily.ts';
import type { MatchRule } from '../../core/games/match-rules.ts';
import { logNormal } from '../../simulation/players.ts';
import { type Row, sum } from '../report.ts';
import type { Sample } from './checks.ts';
import { BLIND_MS } from './strategies.ts';

const CAREFUL = { medianMs: 3000, mistakes: 0.05 };
/** A try has twenty flips, so fewer are needed than games. */
const GAMES_A_TRY = 10;

interface Seen {
  cards: Card[];
  /** Whether each earlier flip was a match. */
  before: boolean[];
  cardBefore?: string;
}

interface Try {
  seed: string;
  flips: (Seen & { match: boolean })[];
}

/** Something that can be taken in without applying the rule. */
type Cue = (seen: Seen) => string | number;

const valuesOf = (cards: Card[]): number[] => cards.map((card) => card.value);
const isRed = ({ code }: Card): boolean => /[HD]$/.test(code);

const CUES: Record<string, Cue> = {
  nothing: () => 0,
  'the last three flips': ({ before }) => before.slice(-3).join(),
  'the lead of matches over misses': ({ before }) => sum(before.map((match) => (match ? 1 : -1))),
  'the first card': ({ cards }) => `${cards[0]}`,
  'the middle card': ({ cards }) => `${cards[Math.floor(cards.length / 2)]}`,
  'the last card': ({ cards }) => `${cards.at(-1)}`,
  'the card before': ({ cardBefore }) => `${cardBefore}`,
  'the colours': ({ cards }) => cards.map(isRed).join(),
  'the number of picture cards': ({ cards }) => cards.filter(({ value }) => value > 10).length,
  'the number of low cards': ({ cards }) => cards.filter(({ value }) => value < 6).length,
  'the highest card': ({ cards }) => Math.max(...valuesOf(cards)),
  'the lowest card': ({ cards }) => Math.min(...valuesOf(cards)),
  'the spread of ranks': ({ cards }) => Math.max(...valuesOf(cards)) - Math.min(...valuesOf(cards)),
};

/** Each guesser learns on one set of tries what its cue says, and then answers another set at once. */
export function dailyRow(rule: MatchRule, { games, seed }: Sample): Row {
  const [practice, tries] = ['practice', 'try'].map((use) =>
    Array.from({ length: Math.ceil(games / GAMES_A_TRY) }, (_, number) =>
      dealTry(`${seed} ${rule} ${use} ${number}`, rule),
    ),
  ) as [Try[], Try[]];
  const meanSeconds = (answer: (flip: Try['flips'][number]) => DailyAnswer): number =>
    sum(
      tries.map(
        ({ seed, flips }) => dailyScore({ seed, answers: flips.map(answer), forgivesSlowest: true }).totalMs,
      ),
    ) /
    tries.length /
    1000;
  const random = seededRandom(`reactions ${seed} ${rule}`);
  const honest = meanSeconds(({ match }) => ({
    snap: random() < CAREFUL.mistakes ? !match : match,
    ms: logNormal(CAREFUL.medianMs, random),
  }));
  const best = Object.entries(CUES)
    .map(([name, cue]) => {
      const says = learn(cue, practice);
      return { name, seconds: meanSeconds((flip) => ({ snap: says(flip), ms: BLIND_MS })) };
    })
    .reduce((one, other) => (other.seconds < one.seconds ? other : one));
  return {
    what: `Daily, ${rule}: the least that guessing loses`,
    measured: `${best.seconds.toFixed(1)} s by ${best.name}`,
    baseline: `${honest.toFixed(1)} s honest`,
    figure: best.seconds - honest,
    unit: ' s',
    target: { atLeast: 0 },
  };
}

function dealTry(seed: string, rule: MatchRule): Try {
  const dealt = Array.from({ length: DAILY_FLIPS }, (_, index) => dailyFlip(seed, rule, index + 1));
  const flips = dealt.map(({ cards, before, match }, index) => ({
    cardBefore: before,
    cards: cards.map(Card.fromCode),
    before: dealt.slice(0, index).map((flip) => flip.match),
    match,
  }));
  return { seed, flips };
}

function learn(cue: Cue, tries: Try[]): (seen: Seen) => boolean {
  const leads = new Map<string | number, number>();
  for (const flip of tries.flatMap(({ flips }) => flips)) {
    leads.set(cue(flip), (leads.get(cue(flip)) ?? 0) + (flip.match ? 1 : -1));
  }
  return (seen) => (leads.get(cue(seen)) ?? 0) > 0;
}
