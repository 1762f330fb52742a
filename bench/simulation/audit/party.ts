import { type PartyOptions, partyFlip } from '../../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS } from '../../../core/games/ranking.ts';
import { PACE_MS } from '../../../core/games/snap-options.ts';
import { roundOf, showsMatch, standingsOf, verdictOf } from '../screen.ts';
import type { Case, Credit } from './case.ts';
import { auditStandings, auditWinner } from './final.ts';
import { creditRace, type RaceScript } from './race.ts';
import { auditShouts } from './shouts.ts';

const LEADERS = 5;

type PartyCase = Case<RaceScript & { options: PartyOptions; played: number }>;

/** Every score is worked out afresh from shouts that are held against the presses, and the cards on the board. */
export function auditParty(game: PartyCase): Credit[] {
  const { users, shouts, options, played, resigned, seed } = game.replay;
  const matches = new Set(game.story.frames.flatMap((frame) => (showsMatch(frame) && roundOf(frame)) || []));
  matches.delete(played + 1);
  const scoresAfter = (last: number): number[] => {
    const scores = users.map(() => 0);
    for (const [round, seat, ms] of shouts)
      if (round <= last)
        (scores[seat] as number) += matches.has(round) ? points(ms, PACE_MS[options.pace]) : -100;
    return scores;
  };

  const heard = game.people.map(({ id }) => id);
  for (let round = 1; round <= played; round++) {
    const match = matches.has(round);
    game.expect(match === partyFlip(seed, round).match, `round ${round} is not the seed's`);
    auditShouts(game, { round, match, heard, isAwaited: true });
  }
  auditResults(game, scoresAfter);

  const scores = scoresAfter(played);
  const rivals = [...scores.entries()].filter(([seat]) => seat !== resigned);
  const best = rivals.filter(([, score]) => rivals.every(([, other]) => other <= score));
  const wasStopped = played < options.rounds;
  const isDecided = users.length > 1 && best.length === 1 && (!wasStopped || resigned !== undefined);
  const winner = isDecided ? best[0]?.[0] : undefined;
  auditStandings(game, scores);
  auditWinner(game, winner);
  return creditRace(game, {
    matches,
    snappers: shouts.flatMap(([round, seat]) => (matches.has(round) ? [seat] : [])),
    winner,
    wasStopped,
    hasRankedOptions: options.rounds >= LEAST_RANKED_PARTY_ROUNDS,
  });
}

function auditResults(game: PartyCase, scoresAfter: (round: number) => number[]): void {
  let round = 0;
  for (const frame of game.story.frames) {
    round = roundOf(frame) ?? round;
    if (!verdictOf(frame)) continue;
    const shown = standingsOf(frame).map(({ score }) => score);
    // Someone who joined later has a seat in the replay, and had no row then.
    const due = scoresAfter(round).sort((one, other) => other - one);
    const [scored, dueScored] = [shown, due].map((scores) => scores.filter((score) => score !== 0));
    const isTrue = scored?.every((score, row) => score === dueScored?.[row]);
    const isWhole = shown.length === LEADERS || scored?.length === dueScored?.length;
    game.expect(Boolean(isTrue) && isWhole, `round ${round} showed the scores ${shown}, not ${due}`);
  }
}

/** 100 up to half a second, and falling evenly to 50. */
function points(ms: number, windowMs: number): number {
  return Math.round(100 - 50 * (Math.max(0, ms - 500) / (windowMs - 500)));
}
