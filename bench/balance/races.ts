import { seededRandom } from '../../core/cards/random.ts';
import { dealSnap, endSnap, flipShown, isHeard, type Snap, settle } from '../../core/games/snap.ts';
import type { Flip } from '../../core/games/snap-events.ts';
import { PACE_MS, type SnapOptions } from '../../core/games/snap-options.ts';
import { countShout, countWin, newSeries, type Series, type Subject } from './series.ts';
import { BLIND_MS, type Glance, typical } from './strategies.ts';

/** The bot's frames: a match waits for late presses, a result stays up, and every edit takes a moment. */
const GRACE_MS = 1000;
const RESULT_MS = 2000;
const EDIT_MS = 250;
/** About how many rounds pass for each that is shown, by the number of cards showing. */
const ROUNDS_A_FLIP: Record<number, number> = { 2: 6, 3: 2 };

export interface Table {
  people: number;
  options: SnapOptions;
}

/** How one game felt. A lull is a time with neither a match nor its result on the board. */
export interface Tempo {
  matches: number;
  ms: number;
  longestLullMs: number;
}

/** Every subject gets the same deals, and the same reactions for as long as their games agree. */
export function playRaces(
  table: Table,
  subject: Subject,
  games: number,
  seed: string,
): Series & { tempos: Tempo[] } {
  const series = newSeries();
  const tempos = Array.from({ length: games }, (_, number) => {
    const game = dealSnap(`${seed} ${number}`, table.options, table.people);
    const tempo = playRace(game, subject, series, `reactions ${seed} ${number}`);
    countWin(series, endSnap(game).winners, games);
    return tempo;
  });
  return { ...series, tempos };
}

function playRace(game: Snap, { player, isBlind }: Subject, series: Series, seed: string): Tempo {
  const random = seededRandom(seed);
  const tempo = { matches: 0, ms: 0, longestLullMs: 0 };
  const wrongBefore = series.wrong;
  let lullFrom = 0;
  for (let shown = 0; ; shown++) {
    const { played } = game;
    const { flip } = flipShown(game);
    tempo.longestLullMs = Math.max(tempo.longestLullMs, tempo.ms - lullFrom);
    if (!flip) return tempo;
    const seen = { shown, jump: game.played - played, wrongShouts: series.wrong - wrongBefore };
    const honestMs = player(flip.match, random);
    const times = [isBlind(glanceAt(flip, game.options, seen)) ? BLIND_MS : honestMs];
    while (times.length < game.people) times.push(typical(flip.match, random));
    const heard = times.map((ms, seat) => ({ seat, ms })).filter((shout) => isHeard(game, shout));
    if (heard[0]?.seat === 0) countShout(series, flip.match, heard[0].ms as number);
    const isFined = settle(game, heard).some(({ type }) => type === 'wrongShout');
    tempo.ms += PACE_MS[game.options.pace] + EDIT_MS + (flip.match ? GRACE_MS : 0);
    if (flip.match || isFined) tempo.ms += RESULT_MS + EDIT_MS;
    if (flip.match) {
      tempo.matches++;
      lullFrom = tempo.ms;
    }
  }
}

function glanceAt(
  { round, tops, poolTop, counts, pool }: Flip,
  { rounds }: SnapOptions,
  { shown, jump, wrongShouts }: Pick<Glance, 'shown' | 'jump' | 'wrongShouts'>,
): Glance {
  const cardsShowing = tops.filter(Boolean).length + (poolTop ? 1 : 0);
  const left = (rounds - round) / (ROUNDS_A_FLIP[cardsShowing] ?? 1);
  return {
    shown,
    jump,
    wrongShouts,
    left,
    cardsShowing,
    pool,
    isBehind: Math.max(...counts) > (counts[0] as number),
  };
}
