// What a game's command or button may look up.
import { type Found, type GameKind, STALE_BUTTON, type Visit } from '../door/index.ts';
import { linesIn } from '../languages/catalogue.ts';
import { numbersIn } from '../languages/numbers.ts';
import { once } from '../once.ts';
import { conclude, namesIn } from '../referee/ending.ts';
import { type LiveGame, scopeOf } from '../referee/game.ts';
import { recordOf } from '../referee/leaderboard.ts';
import { actOf, byRules, change } from '../referee/move.ts';
import { ownPart } from '../referee/outcomes.ts';
import { skipUnreadable } from '../referee/ports.ts';
import { GAME_OVER } from '../referee/refusals.ts';
import { isActive } from '../referee/schedule.ts';
import { statsOrBlank, totalsOf } from '../referee/stats.ts';
import type { Request } from './request.ts';
import { clubHere, withSettings } from './server-settings.ts';
import { boardView } from './views/board.ts';
import { fieldsOf, readLists } from './views/lists.ts';

export function visitOf(request: Request, kind: GameKind): Visit {
  const { ports, caller, locale } = request;
  const { games, records, clock } = ports;
  const scope = scopeOf(caller.venue);
  const inServer = once(() => withSettings(request));
  const club = once(async () => clubHere(await inServer()));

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
    isAlone: request.isAlone === true,
    locale,
    async look(translated, audience) {
      const { emojis, caller: host } = await inServer();
      const reader = audience === 'player' ? locale : host.venue.locale;
      return { lines: await linesIn(translated, reader), numbers: numbersIn(reader), emojis, names: [] };
    },
    club,
    totals: async (book) =>
      totalsOf(book, await records.loadStats(caller.person.id, scope).catch(skipUnreadable)),
    record: async (book) =>
      recordOf(
        records,
        book,
        await (await club()).rules(),
        await statsOrBlank(records, caller.person.id, scope),
      ),
    leaders: async (book, lists) => fieldsOf(await readLists(await club(), book, lists)),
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
