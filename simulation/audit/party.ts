import { matchingCards } from '../../core/games/match-rules.ts';
import { type PartyOptions, partyFlip } from '../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS } from '../../core/games/ranking.ts';
import { PACE_MS } from '../../core/games/snap-options.ts';
import { markedRanksOf, roundOf, showsMatch, standingsOf, verdictOf } from '../screen.ts';
import { type Case, type Credit, namesSeat } from './case.ts';
import { auditStandings, auditWinner } from './final.ts';
import { creditRace, type RaceScript } from './race.ts';
import { auditShouts } from './shouts.ts';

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
    game.expect(match === partyFlip(seed, round, options.rule).match, `round ${round} is not the seed's`);
    auditShouts(game, { round, match, heard, isAwaited: true });
  }
  auditResults(game, scoresAfter);
  const shouters = new Set(shouts.map(([, seat]) => seat));
  game.expect(shouters.size === users.length, 'someone was entered who never shouted');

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
    isOffSpeedList: options.rule !== undefined,
    hasRankedOptions: options.rounds >= LEAST_RANKED_PARTY_ROUNDS,
  });
}

/** A press that was slow to be stored is scored only after its round's result frame. */
function auditResults(game: PartyCase, scoresAfter: (round: number) => number[]): void {
  let round = 0;
  for (const frame of game.story.frames) {
    round = roundOf(frame) ?? round;
    const { seed, options } = game.replay;
    const flip = verdictOf(frame) ? partyFlip(seed, round, options.rule) : null;
    const match = flip ? matchingCards(flip.cards, options.rule, flip.before) : [];
    const isMarked = String(markedRanksOf(frame)) === String(match.map((card) => card.slice(0, -1)));
    game.expect(isMarked, `round ${round} marks other cards`);
    if (!verdictOf(frame)) continue;
    const [before, after] = [scoresAfter(round - 1), scoresAfter(round)];
    const flippedAt = game.flips.get(round)?.landedAt ?? 0;
    const closedAt = (game.flips.get(round)?.answeredAt ?? 0) + PACE_MS[game.replay.options.pace];
    const slow = game.acts.filter((act) => act.at >= flippedAt && act.at <= closedAt && !game.wasPrompt(act));
    for (const { name, score } of standingsOf(frame)) {
      const isTheirs = game.replay.users.some(
        (user, seat) =>
          namesSeat(game, name, seat) &&
          (score === after[seat] || (score === before[seat] && slow.some((act) => act.user === user))),
      );
      game.expect(isTheirs, `round ${round} gave ${name} ${score} points, which they had not scored`);
    }
  }
}

/** 100 up to half a second, and falling evenly to 50. */
function points(ms: number, windowMs: number): number {
  return Math.round(100 - 50 * (Math.max(0, ms - 500) / (windowMs - 500)));
}
