import { playWar } from '../../core/games/play.ts';
import { replaySnap } from '../../core/games/record.ts';
import { EARLIEST_SHOUT_MS, PACE_MS } from '../../core/games/snap-options.ts';
import { en } from '../../lambda/discord/languages/en.ts';
import { replayView } from '../../lambda/discord/views/replay.ts';
import type { Replay } from '../../lambda/referee/ports.ts';
import { roundsOf } from '../../lambda/referee/replays.ts';
import type { Shouted } from './audience.ts';
import type { History, Witness } from './witness.ts';
import type { World } from './world.ts';

const STORED_WITHIN_MS = 1000;

type SnapReplay = Extract<Replay, { game: 'snap' }>;

/** Once all is over, holds the stored replays and stats against what was seen to happen. Returns the replays. */
export async function audit(
  world: World,
  witness: Witness,
  shouts: Shouted[],
  hasEditTimes: boolean,
): Promise<Replay[]> {
  const replays: Replay[] = [];
  for (const [id, history] of witness.games) {
    const replay = await world.stores.records.loadReplay(id);
    witness.expect(
      (replay !== null) === (history.state.frame.kind === 'final'),
      'a replay is missing, or too early',
    );
    if (replay) replays.push(replay);
    if (replay?.game !== 'snap') continue;
    auditResults(witness, replay, history);
    auditShouts(
      witness,
      replay,
      history,
      shouts.filter(({ game }) => game === id),
      hasEditTimes,
    );
  }
  await auditStats(world, witness, replays);
  return replays;
}

/** Each round had one result, and the replay tells that one. */
function auditResults(witness: Witness, replay: SnapReplay, { state, results }: History): void {
  const names = state.people.map(({ name }) => name);
  for (const [round, told] of results) {
    const { footer, ...replayed } =
      replayView({ lines: en, emojis: new Map() }, replay, names, round - 1).embeds[0] ?? {};
    witness.expect(told.size === 1, `round ${round} had ${told.size} different results`);
    witness.expect(told.has(JSON.stringify(replayed)), `the replay of round ${round} differs from the board`);
  }
}

function auditShouts(
  witness: Witness,
  replay: SnapReplay,
  { flips }: History,
  shouts: Shouted[],
  hasEditTimes: boolean,
): void {
  const rounds = roundsOf(replay);
  for (const [index, { flip }] of rounds.entries()) {
    const showing = flips.get(flip.round);
    witness.expect(showing !== undefined, `round ${flip.round} was judged unseen`);
    if (!showing) continue;
    const logged = replay.shouts
      .filter(({ round }) => round === flip.round)
      .sort((one, other) => one.ms - other.ms);
    const madeBy = (seat: number): Shouted[] => shouts.filter(({ user }) => user === replay.users[seat]);
    if (hasEditTimes) {
      const areTrue = logged.every(({ seat, ms }) =>
        madeBy(seat).some(({ at }) => at === showing.landedAt + ms),
      );
      witness.expect(areTrue, `round ${flip.round} has a shout at a time when nobody pressed`);
    }

    const opensAt = (hasEditTimes ? showing.landedAt : showing.answeredAt) + EARLIEST_SHOUT_MS;
    const closesAt = showing.landedAt + PACE_MS[replay.options.pace];
    const promised = replay.users
      .flatMap((_, seat) =>
        flip.tops[seat] && !rounds[index - 1]?.sittingOut.includes(seat) ? madeBy(seat) : [],
      )
      .filter(({ at }) => at >= opensAt && at <= closesAt)
      .filter(
        ({ at, interaction = '' }) =>
          (witness.storedAt.get(interaction) ?? Infinity) <= at + STORED_WITHIN_MS,
      );
    if (!flip.match || promised.length === 0) continue;
    const firstAt = Math.min(...promised.map(({ at }) => at));
    const [leader] = logged;
    const leaderWasFirst =
      leader && madeBy(leader.seat).some(({ at }) => at <= firstAt && at >= showing.landedAt - 4000);
    witness.expect(leaderWasFirst === true, `the first press of round ${flip.round} lost`);
  }
}

async function auditStats(world: World, witness: Witness, replays: Replay[]): Promise<void> {
  const counted = new Map<
    string,
    { user: string; scope: string; games: number; snaps: number; wars: number }
  >();
  for (const replay of replays) {
    const events = replay.game === 'snap' ? [...replaySnap(replay)] : [...playWar(replay)];
    for (const [seat, user] of replay.users.entries()) {
      const tally = counted.get(user + replay.scope) ?? {
        user,
        scope: replay.scope,
        games: 0,
        snaps: 0,
        wars: 0,
      };
      counted.set(user + replay.scope, tally);
      if (events.some((event) => 'reason' in event && event.reason === 'stopped')) continue;
      tally[replay.game === 'snap' ? 'games' : 'wars']++;
      tally.snaps += events.filter((event) => event.type === 'snap' && event.seat === seat).length;
    }
  }
  for (const { user, scope, games, snaps, wars } of counted.values()) {
    const stats = await world.stores.records.loadStats(user, scope);
    const stored = stats && [stats.games, stats.snaps, stats.warsWon + stats.warsLost + stats.warsDrawn];
    witness.expect(
      String(stored) === String([games, snaps, wars]),
      `stats are ${stored}, not ${[games, snaps, wars]}`,
    );
  }
}
