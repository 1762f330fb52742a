import { together } from '../together.ts';
import { earliestShowing, type Game, scopeOf } from './game.ts';
import { type Ports, type Replay, skipUnreadable, UnreadableItem } from './ports.ts';
import { seriesAfter, withAbsentNames } from './series.ts';
import { credit, joinedAt } from './stats.ts';

/** Enough for a whole table, and no more than the final frame can wait for. */
const CREDITED_AT_ONCE = 10;

/** Stores a finished game's replay and its first stats, before the frame that offers them. It is safe to repeat. */
export async function archive(ports: Ports, game: Game): Promise<Replay | null> {
  const { id, kind, seed, venue, people, ending, delivery } = game;
  if (ending?.kind !== 'final') return null;
  const played: Replay = {
    id,
    game: kind.name,
    scope: scopeOf(venue),
    seed,
    script: await kind.script(game, ports),
    users: people.map((person) => person.id),
    joined: people.map(({ joinedAfterMs = 0 }) => joinedAfterMs),
    board: {
      locale: venue.locale,
      cards: venue.cards,
      hidesNames: delivery.hidesNames,
      shownAt: earliestShowing(game),
    },
  };
  played.series = await seriesAfter(ports.records, game, played);
  const replay = await withAbsentNames(ports.records, played);
  if (game.archived) return replay;
  await together(
    [() => ports.records.saveReplay(replay), () => creditPeople(ports, game, replay, 0)],
    (write) => write(),
  );
  game.archived = true;
  return replay;
}

/** Writes the stats of one batch of people, and of more until `until`. It is safe to repeat. */
export async function creditPeople(ports: Ports, game: Game, replay: Replay, until: number): Promise<void> {
  const { records, monitor, clock } = ports;
  const earnings = game.kind.earnings(replay);
  const isRanked = earnings.some(({ standing }) => standing);
  const rules = isRanked ? await records.listRules(replay.scope) : { season: 0, barred: [] };
  do {
    const first = game.credited;
    const batch = game.people.slice(first, first + CREDITED_AT_ONCE);
    await together(batch, async (person, index) => {
      const earning = earnings[first + index];
      if (!earning) return;
      await credit(records, person, replay, earning, rules).catch((error) => {
        if (!(error instanceof UnreadableItem)) throw error;
        monitor.log('error', error.message, { game: game.id });
      });
    });
    game.credited += batch.length;
  } while (game.credited < game.people.length && clock.now() < until);
}

/** The name of each person in a replay, or `null` for one who has been forgotten since. Outside `seats`, it is empty. */
export async function namesIn(
  { records, games }: Ports,
  replay: Replay,
  seats: number[] = [...replay.users.keys()],
): Promise<(string | null)[]> {
  const names = await together(replay.users, async (user, seat) => {
    if (!seats.includes(seat)) return '';
    const stats = await records.loadStats(user, replay.scope).catch(skipUnreadable);
    return stats && stats.forgottenAt < joinedAt(replay, user) ? stats.name : null;
  });
  // For a moment after a crowd's game, some names have not reached their stats.
  const game = names.includes(null) ? await games.load(replay.id).catch(skipUnreadable) : null;
  return names.map(
    (name, seat) => name ?? ((game && seat >= game.credited && game.people[seat]?.name) || null),
  );
}
