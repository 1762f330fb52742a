// What a game's command or button may look up.
import { type Found, type GameKind, STALE_BUTTON, type Visit } from '../door/index.ts';
import { linesIn } from '../languages/catalogue.ts';
import { conclude, namesIn } from '../referee/ending.ts';
import { type LiveGame, scopeOf } from '../referee/game.ts';
import { recordOf } from '../referee/leaderboard.ts';
import { actOf, byRules, change } from '../referee/move.ts';
import { ownPart } from '../referee/outcomes.ts';
import { type Stats, skipUnreadable } from '../referee/ports.ts';
import { GAME_OVER } from '../referee/refusals.ts';
import { isActive } from '../referee/schedule.ts';
import { totalsOf } from '../referee/stats.ts';
import type { Request } from './request.ts';
import { withSettings } from './server-settings.ts';
import { boardView } from './views/board.ts';
import { listFields } from './views/lists.ts';

export function visitOf(request: Request, kind: GameKind): Visit {
  const { ports, caller, locale } = request;
  const { games, records, clock } = ports;
  const scope = scopeOf(caller.venue);
  let seasonRead: Promise<number> | undefined;

  function season(): Promise<number> {
    seasonRead ??= records.season(scope);
    return seasonRead;
  }

  function ownStats(): Promise<Stats | null> {
    return records.loadStats(caller.person.id, scope).catch(skipUnreadable);
  }

  function found(id: string, stored: LiveGame | null): Found<unknown, unknown> {
    const game = stored?.kind === kind && !stored.archived ? stored : null;
    return {
      game: game && ownPart(game),
      isActive: game !== null && isActive(game, clock.now()),
      board: async () => (game && !game.ending ? boardView(request.emojis, game) : null),
      async replay() {
        const replay = await (game ? conclude(ports, game) : records.loadReplay(id));
        return replay?.game === kind.name && replay.scope === scope ? replay : null;
      },
    };
  }

  return {
    ...actOf(caller, clock.now()),
    id: caller.id,
    scope,
    locale,
    async look(translated, audience) {
      const { emojis, caller: inServer } = await withSettings(request);
      const lines = await linesIn(translated, audience === 'player' ? locale : inServer.venue.locale);
      return { lines, emojis, names: [] };
    },
    totals: async (book) => totalsOf(book, await ownStats()),
    record: async (book) => recordOf(records, book, await season(), await ownStats()),
    leaders: async (book, lists) =>
      (await listFields(records, book, { scope, season: await season() }, lists)).fields,
    nameIn: async (replay, seat) => (await namesIn(ports, { ...replay, scope }, [seat]))[seat] ?? null,
    holderOf: (slot) => games.holderOf(slot),
    find: async (id) => found(id, await games.load(id).catch(skipUnreadable)),
    async play(id, move) {
      const make = byRules(ports, caller, move);
      const from = kind.audience === 'player' ? 'board' : 'elsewhere';
      const result = await change(
        ports,
        id,
        caller,
        (game, now) => (game.kind === kind ? make(game, now) : STALE_BUTTON),
        from,
      );
      const isRefused = 'refusal' in result && result.refusal !== GAME_OVER;
      return { ...found(id, result.game), refusal: isRefused ? result.refusal : undefined };
    },
  };
}
