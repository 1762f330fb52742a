import { DEFAULT_CALENDAR } from '../calendar.ts';
import { emojisFor } from '../drawing/card-emojis.ts';
import { clubOf, type OpenClub } from '../referee/club.ts';
import { scopeOf, scorebooksOf } from '../referee/game.ts';
import { skipUnreadable } from '../referee/ports.ts';
import type { Server } from '../referee/records.ts';
import type { Settings } from '../referee/settings.ts';
import { timeOf } from '../snowflake.ts';
import type { Request } from './request.ts';

export type InServer = Request & { settings: Settings };

/**
 * The request with its server's language in `caller.venue`, and its choice of cards there and in `emojis`. It costs
 * a read, so it is for opening a game or posting outside one. A game and its replay remember what they opened with.
 */
export async function withSettings(request: Request): Promise<InServer> {
  const { ports, caller, emojis } = request;
  const { guild, locale } = caller.venue;
  // Settings that cannot be read must not keep a whole server from playing.
  const settings = (guild && (await ports.records.settings(guild).catch(skipUnreadable))) || {};
  const venue = { ...caller.venue, locale: settings.language ?? locale, cards: settings.cards };
  return { ...request, settings, caller: { ...caller, venue }, emojis: emojisFor(emojis, venue) };
}

export function serverHere({ caller, settings }: InServer): Server {
  return {
    scope: scopeOf(caller.venue),
    calendar: settings.calendar ?? DEFAULT_CALENDAR,
    now: timeOf(caller.id),
  };
}

export function clubHere(request: InServer): OpenClub {
  return clubOf(request.ports.records, scorebooksOf(request.kinds), serverHere(request));
}
