// Ending a game, from top to bottom: its script, its series, its replay, and each person's stats.

import { DEFAULT_CALENDAR } from '../calendar.ts';
import type { Past, Replay } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import { discordTime, earliestShowing, type LiveGame, scopeOf, seatOf } from './game.ts';
import { notePairing } from './game-lists.ts';
import { ownPart } from './outcomes.ts';
import { type Ports, skipUnreadable, UnreadableItem } from './ports.ts';
import type { StoredReplay } from './records.ts';
import { markLatest, seriesAfter, withAbsentNames } from './series.ts';
import { credit, joinedAt, rulesForGame, seasonOf } from './stats.ts';
import { noteDay } from './titles.ts';

/** Enough for a whole table, and no more than the final frame can wait for. */
const CREDITED_AT_ONCE = 10;

/** If a move has just finished the game, archives it, so that the answer can show the final frame. */
export async function conclude(ports: Ports, game: LiveGame): Promise<StoredReplay | null> {
  const replay = await archive(ports, game);
  // The move queued a tick, which would write everything again if it did not find this.
  if (replay) await ports.games.save(game, 'keep');
  return replay;
}

/** Stores a finished game's replay and its first stats, before the frame that offers them. It is safe to repeat. */
export async function archive(ports: Ports, game: LiveGame): Promise<StoredReplay | null> {
  const { id, kind, seed, venue, people, ending, delivery } = game;
  if (ending?.kind !== 'final') return null;
  const played: StoredReplay = {
    id,
    game: kind.name,
    scope: scopeOf(venue),
    ...(venue.guild === null && { isDirect: true }),
    seed,
    script: kind.script(ownPart(game), await pastOf(ports, game, ending.stoppedBy)),
    users: people.map((person) => person.id),
    joined: people.map(({ joinedAfterMs = 0 }) => joinedAfterMs),
    board: {
      locale: venue.locale,
      cards: venue.cards,
      hidesNames: delivery.hidesNames,
      shownAt: earliestShowing(game),
    },
  };
  Object.assign(played, await seriesAfter(ports, game, played));
  const replay = await withAbsentNames(ports.records, played);
  if (game.archived) return replay;
  await together(
    [
      () => ports.records.saveReplay(replay),
      () => creditPeople(ports, game, replay, 0),
      () => notePairing(ports, game),
    ],
    (write) => write(),
  );
  await markLatest(ports, replay);
  game.archived = true;
  return replay;
}

async function pastOf({ presses, records }: Ports, game: LiveGame, stoppedBy = ''): Promise<Past> {
  const { id, shouts, venue } = game;
  const seat = seatOf(game, stoppedBy);
  const resigned = seat < 0 ? undefined : seat;
  if (!shouts) return { resigned, shouts: [] };
  // The answer is saved along with `archived`, so that the final frame, the replay and the stats all have the same.
  if (!game.archived)
    shouts.wasReset =
      seasonOf(await rulesForGame(records, scopeOf(venue), game.people), game.kind.scorebook) > timeOf(id);
  const pages = shouts.pages > 0 ? await presses.loadPages(id) : [];
  return {
    resigned,
    shouts: [...pages.slice(0, shouts.pages).flat(), ...shouts.log],
    wasReset: shouts.wasReset,
  };
}

/** Writes the stats of one batch of people, and of more until `until`. It is safe to repeat. */
export async function creditPeople(
  ports: Ports,
  game: LiveGame,
  replay: StoredReplay,
  until: number,
): Promise<void> {
  const { records, monitor, clock } = ports;
  const earnings = game.kind.earnings(replay);
  const isRanked = earnings.some(({ standing }) => standing);
  const { guild } = game.venue;
  const rules = isRanked ? await rulesForGame(records, replay.scope, game.people) : { season: 0, barred: [] };
  const settings = isRanked && guild ? await records.settings(guild).catch(skipUnreadable) : null;
  const calendar = settings?.calendar ?? DEFAULT_CALENDAR;

  /** One item that cannot be read must not keep the game from ending. */
  function logUnreadable(error: unknown): void {
    if (!(error instanceof UnreadableItem)) throw error;
    monitor.log('error', error.message, { game: game.id });
  }

  const [{ book, day } = {}] = earnings;
  const server = { scope: replay.scope, calendar, now: discordTime(game, clock.now()) };
  if (book && day !== undefined) await noteDay(records, book, server, day).catch(logUnreadable);
  do {
    const first = game.credited;
    const batch = game.people.slice(first, first + CREDITED_AT_ONCE);
    await together(batch, async (person, index) => {
      const earning = earnings[first + index];
      if (!earning) return;
      await credit(records, person, replay, earning, { rules, calendar }).catch(logUnreadable);
    });
    game.credited += batch.length;
  } while (game.credited < game.people.length && clock.now() < until);
}

/** The name of each person in a replay, or `null` for one who has been forgotten since. Outside `seats`, it is empty. */
export async function namesIn(
  { records, games }: Ports,
  replay: Replay & { scope: string },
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
