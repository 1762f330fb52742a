import { leastRankedRounds } from '../../../core/games/ranking.ts';
import type { SnapEnd } from '../../../core/games/snap-events.ts';
import { type SnapOptions, withDefaults } from '../../../core/games/snap-options.ts';
import type { Replay } from '../../referee/ports.ts';
import type { Result } from '../../referee/rules.ts';
import { type Race, raceResults } from '../races.ts';
import { playedOut, type Round } from './rounds.ts';
import type { StoredScript } from './state.ts';

export function hasRankedOptions({ mode, players, rounds, until }: SnapOptions): boolean {
  return mode === 'race' && until === withDefaults({ players }).until && rounds >= leastRankedRounds(players);
}

export function snapResults({ script }: Replay<StoredScript>): Result[] {
  const { rounds, end } = playedOut(script);
  // A game from format 1 is ranked as it was promised then: if another person sat at it.
  return raceResults(raceOf(script, rounds, end), script.chosen ? undefined : script.people > 1);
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
    winners: end.winners,
    isVoid: end.reason === 'stopped' && end.resigned === undefined,
    hasRankedOptions: hasRankedOptions(script.options),
  };
}
