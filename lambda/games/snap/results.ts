import { leastRankedRounds } from '../../../core/games/ranking.ts';
import { replaySnap, type SnapScript } from '../../../core/games/record.ts';
import type { Flip, Holdings, Outcome, SnapEnd } from '../../../core/games/snap-events.ts';
import { type SnapOptions, withDefaults } from '../../../core/games/snap-options.ts';
import { verdictOf } from '../../../core/games/standings.ts';
import type { Earning, Replay } from '../../door/index.ts';
import { type Race, raceEarnings } from '../../kit/scoring/races.ts';
import type { Hearing } from '../../kit/shouting/flips.ts';
import type { StoredScript } from './state.ts';

/** A round of Snap as it is shown, live or in a replay. */
export interface Round {
  flip: Flip;
  outcomes: Outcome[];
  /** The table as it stands after those outcomes. */
  after: Holdings;
  sittingOut: number[];
  /** Only the live board knows of presses that did not count. */
  unheard?: Hearing['unheard'];
}

export function playedOut(script: SnapScript): { rounds: Round[]; end: SnapEnd } {
  const rounds: Round[] = [];
  const events = [...replaySnap(script)];
  for (const event of events) {
    const last = rounds.at(-1);
    if (event.type === 'deal') continue;
    if (event.type === 'flip' || event.type === 'end') {
      if (last) last.after = event;
      if (event.type === 'end') continue;
      rounds.push({
        flip: event,
        outcomes: [],
        after: event,
        sittingOut: event.match ? [] : (last?.sittingOut ?? []),
      });
    } else if (last) {
      last.outcomes.push(event);
      const isFined = event.type === 'wrongShout' && script.options.mode === 'race';
      if (isFined) last.sittingOut = [...last.sittingOut, event.seat];
    }
  }
  return { rounds, end: events.at(-1) as SnapEnd };
}

export function unrankedOptionsOf({ mode, players, rounds, until }: SnapOptions): string[] {
  if (mode !== 'race') return [`mode:${mode}`];
  return [
    ...(rounds < leastRankedRounds(players) ? [`rounds:${rounds}`] : []),
    ...(until === withDefaults({ players }).until ? [] : [`until:${until}`]),
  ];
}

export function snapEarnings({ script }: Replay<StoredScript>): Earning[] {
  const { rounds, end } = playedOut(script);
  const race = raceOf(script, rounds, end);
  if (script.chosen) return raceEarnings(race);
  // A game from format 1 is ranked as it was promised then: if another person sat at it.
  const isRanked = script.people > 1 && race.verdict.kind !== 'void';
  return raceEarnings(race, { wins: isRanked, speed: isRanked });
}

export function snapWinner(script: StoredScript): number | null {
  const { rounds, end } = playedOut(script);
  return raceOf(script, rounds, end).verdict.winner;
}

/** Its `snaps` include the computers', which have a time only in a race. */
export function raceOf(script: StoredScript, rounds: Round[], end: SnapEnd): Race {
  return {
    ...script,
    matches: new Set(rounds.filter(({ flip }) => flip.match).map(({ flip }) => flip.round)),
    snaps: rounds.flatMap(({ flip: { round }, outcomes: [won] }) => {
      const shout = won?.type === 'snap' && won.shouts.find(({ seat }) => seat === won.seat);
      return shout && shout.ms !== null ? [{ round, seat: shout.seat, ms: shout.ms }] : [];
    }),
    verdict: verdictOf(end, script.options.players),
    unrankedOptions: unrankedOptionsOf(script.options),
  };
}
