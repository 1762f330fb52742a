import type { MatchRule } from '../../core/games/match-rules.ts';
import { partyOptions } from '../../core/games/party.ts';
import { LEAST_RANKED_PARTY_ROUNDS, leastRankedRounds, speedMs } from '../../core/games/ranking.ts';
import { type SnapOptions, tableOptions } from '../../core/games/snap-options.ts';
import { honest } from '../../simulation/players.ts';
import { median, type Row } from '../report.ts';
import { dealParties, lagging } from './parties.ts';
import { playRaces, type Table, type Tempo } from './races.ts';
import type { Series, Subject } from './series.ts';
import { BLIND, BLIND_IN_A_RACE, neverBlind, type Strategy, typical } from './strategies.ts';

export const TABLE_SIZES = [2, 3, 4, 5, 6, 7];
export const PARTY_SIZES = [2, 4, 10, 50];
/** The most points of wins that blind play may gain. */
const RACE_EDGE = 4;
const PARTY_EDGE = 2;
const LAG_MS = 200;

export interface Sample {
  games: number;
  seed: string;
}

export function tempoRows(players: number, { games, seed }: Sample): Row[] {
  const subject = { player: typical, isBlind: neverBlind };
  const { tempos } = playRaces(tableOf(players, { players }), subject, games, seed);
  const all = (measure: keyof Tempo): number[] => tempos.map((tempo) => tempo[measure]);
  const sum = (measure: keyof Tempo): number => all(measure).reduce((total, value) => total + value);
  const about = {
    measured: `${tableOptions({ players }, players).rounds} rounds`,
    baseline: `${Math.round(median(all('ms')) / 1000)} s a game`,
  };
  const row = (what: string, figure: number, unit: string, target: Row['target']): Row => ({
    ...about,
    what: `${players} seats: ${what}`,
    figure,
    unit,
    target,
  });
  return [
    row('median matches', median(all('matches')), '', { atLeast: 6 }),
    row('a match every', sum('ms') / sum('matches') / 1000, ' s', { atMost: 15 }),
    row('median longest lull', median(all('longestLullMs')) / 1000, ' s', { atMost: 24.9 }),
  ];
}

/** Tries every blind strategy in a default race, and in the shortest that is ranked. */
export function blindRaceRows(players: number, { games, seed }: Sample): Row[] {
  const lengths = new Set([tableOptions({ players }, players).rounds, leastRankedRounds(players)]);
  return [...lengths].flatMap((rounds) =>
    blindRows(`${players} seats, ${rounds} rounds`, BLIND_IN_A_RACE, RACE_EDGE, (subject) =>
      playRaces(tableOf(players, { players, rounds }), subject, games, seed),
    ),
  );
}

/** Every shout counts for speed, whatever follows it, so this is all that such a player's list entry holds. */
export function resigningRow(players: number, { games, seed }: Sample): Row {
  const speedOf = (subject: Subject): number =>
    speedMs(playRaces(tableOf(1, { players }), subject, games, seed)) ?? Infinity;
  const fair = speedOf({ player: typical, isBlind: neverBlind });
  const blind = speedOf({ player: () => null, isBlind: ({ shown }) => shown === 0 });
  return {
    what: `${players} seats, with computers: what pressing blind at the first flip and resigning loses on the speed list`,
    measured: `${blind} ms`,
    baseline: `${fair} ms honest`,
    figure: blind - fair,
    unit: ' ms',
    target: { atLeast: 0 },
  };
}

/** Tries every blind strategy in a default party, and in the shortest that is ranked. */
export function blindPartyRows(people: number, { games, seed }: Sample): Row[] {
  return [partyOptions({}), partyOptions({ rounds: LEAST_RANKED_PARTY_ROUNDS })].flatMap((options) =>
    blindRows(
      `Party of ${people}, ${options.rounds} rounds`,
      BLIND,
      PARTY_EDGE,
      dealParties(people, options, games, seed),
    ),
  );
}

/** These rules share one chance of a match, so each is tried at one size of party. None has a speed list. */
export function partyRuleRows(rules: MatchRule[], { games, seed }: Sample): Row[] {
  return rules.map((rule, place) => {
    const people = PARTY_SIZES[place % PARTY_SIZES.length] as number;
    const options = partyOptions({ rounds: LEAST_RANKED_PARTY_ROUNDS, rule });
    const where = `Party of ${people}, ${options.rounds} rounds, ${rule}`;
    return blindRows(
      where,
      BLIND,
      PARTY_EDGE,
      dealParties(people, options, games, `${seed} ${rule}`),
    )[0] as Row;
  });
}

/** A party should forgive a slow connection more than a race does. */
export function lagRow({ games, seed }: Sample): Row {
  const subject = { player: lagging(typical, LAG_MS), isBlind: neverBlind };
  const inRace = 100 * playRaces(tableOf(4, {}), subject, games, seed).winShare;
  return {
    what: 'Wins of one of four equals, in a party',
    measured: `${LAG_MS} ms of lag`,
    baseline: `${inRace.toFixed(1)}% in a race`,
    figure: 100 * dealParties(4, partyOptions({}), games, seed)(subject).winShare,
    unit: '%',
    target: { atLeast: Math.ceil(inRace) },
  };
}

export function computerRows({ games, seed }: Sample): Row[] {
  const row = (what: string, ms: number, chosen: Partial<SnapOptions>, target: Row['target']): Row => {
    const { winShare } = playRaces(
      tableOf(1, chosen),
      { player: honest(ms), isBlind: neverBlind },
      games,
      seed,
    );
    return {
      what,
      measured: `honest, ${ms / 1000} s`,
      baseline: '',
      figure: 100 * winShare,
      unit: '%',
      target,
    };
  };
  return [
    row('A typist against three normal computers, relaxed', 3000, { pace: 'relaxed' }, { atLeast: 25 }),
    row('Against three easy computers', 2200, { bots: 'easy' }, { atLeast: 66.7 }),
    row('Against three hard computers', 1300, { bots: 'hard' }, { atMost: 25 }),
  ];
}

/** The strategy that wins most and the one that looks fastest, each against honest play on the same deals. */
function blindRows(
  where: string,
  strategies: Record<string, Strategy>,
  edge: number,
  play: (subject: Subject) => Series,
): Row[] {
  const measure = (isBlind: Strategy): { wins: number; ms: number; blindPresses: number } => {
    const series = play({ player: typical, isBlind });
    return {
      wins: 100 * series.winShare,
      ms: speedMs(series) ?? Infinity,
      blindPresses: series.blindPresses,
    };
  };
  const fair = measure(neverBlind);
  const tried = Object.entries(strategies)
    .map(([name, isBlind]) => ({ name, ...measure(isBlind) }))
    // A strategy whose moment never came is honest play.
    .filter(({ blindPresses }) => blindPresses > 0);
  const best = tried.reduce((one, other) => (other.wins > one.wins ? other : one));
  const fastest = tried.reduce((one, other) => (other.ms < one.ms ? other : one));
  return [
    {
      what: `${where}: the best blind strategy's edge`,
      measured: `${best.wins.toFixed(1)}% ${best.name}`,
      baseline: `${fair.wins.toFixed(1)}% honest`,
      figure: best.wins - fair.wins,
      unit: ' points',
      target: { atMost: edge },
    },
    {
      what: `${where}: the least that blind play loses on the speed list`,
      measured: `${fastest.ms} ms ${fastest.name}`,
      baseline: `${fair.ms} ms honest`,
      figure: fastest.ms - fair.ms,
      unit: ' ms',
      target: { atLeast: 0 },
    },
  ];
}

function tableOf(people: number, chosen: Partial<SnapOptions>): Table {
  return { people, options: tableOptions(chosen, people) };
}
