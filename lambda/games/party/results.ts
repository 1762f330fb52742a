import {
  type PartyEnd,
  type PartyFlip,
  type PartyOptions,
  replayParty,
  type ScoredShout,
} from '../../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS } from '../../../core/games/ranking.ts';
import type { Race } from '../races.ts';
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
  const rounds = events
    .filter((event) => event.type === 'scored')
    .map((scored, index) => ({ ...scored, flip: flips[index] as PartyFlip }));
  const end = events.at(-1) as PartyEnd;
  const matches = new Set(flips.filter(({ match }) => match).map(({ round }) => round));
  const race = {
    ...script,
    matches,
    snaps: script.shouts.filter(({ round }) => matches.has(round)),
    // Someone practising alone has beaten nobody.
    winners: script.people > 1 ? end.winners : [],
    isVoid: end.reason === 'stopped' && end.resigned === undefined,
    hasRankedOptions: hasRankedOptions(script.options),
  };
  return { rounds, end, race };
}
