import {
  type PartyEnd,
  type PartyFlip,
  type PartyOptions,
  replayParty,
  type ScoredShout,
} from '../../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS } from '../../../core/games/ranking.ts';
import { verdictOf } from '../../../core/games/standings.ts';
import type { Race } from '../../kit/scoring/races.ts';
import type { StoredScript } from './frames.ts';

interface Round {
  flip: PartyFlip;
  shouts: ScoredShout[];
  totals: number[];
}

export function hasRankedOptions({ rounds }: PartyOptions): boolean {
  return rounds >= LEAST_RANKED_PARTY_ROUNDS;
}

export function playedOut(script: StoredScript): { rounds: Round[]; end: PartyEnd; race: Race } {
  const events = [...replayParty(script)];
  const flips = events.filter((event) => event.type === 'flip');
  let joined = 0;
  const rounds = events
    .filter((event) => event.type === 'scored')
    .map(({ shouts, totals }, index) => {
      // Seats are taken in the order of first shouts, so a round leaves out those who came later.
      joined = Math.max(joined, ...shouts.map(({ seat }) => seat + 1));
      return { flip: flips[index] as PartyFlip, shouts, totals: totals.slice(0, joined) };
    });
  const end = events.at(-1) as PartyEnd;
  const matches = new Set(flips.filter(({ match }) => match).map(({ round }) => round));
  const race = {
    ...script,
    matches,
    snaps: script.shouts.filter(({ round }) => matches.has(round)),
    verdict: verdictOf(end, script.people),
    isOffSpeedList: script.options.rule !== undefined,
    unrankedOptions: hasRankedOptions(script.options) ? [] : [`rounds:${script.options.rounds}`],
  };
  return { rounds, end, race };
}

export function showPoints(points: number): string {
  return String(points).replace('-', '−');
}
