import { emojisFor } from '../drawing/card-emojis.ts';
import { skipUnreadable } from '../referee/ports.ts';
import type { Settings } from '../referee/settings.ts';
import type { Request } from './request.ts';

/**
 * The request with its server's language in `caller.venue`, and its choice of cards there and in `emojis`. It costs
 * a read, so it is for opening a game or posting outside one. A game and its replay remember what they opened with.
 */
export async function withSettings(request: Request): Promise<Request & { settings: Settings }> {
  const { ports, caller, emojis } = request;
  const { guild, locale } = caller.venue;
  // Settings that cannot be read must not keep a whole server from playing.
  const settings = (guild && (await ports.records.settings(guild).catch(skipUnreadable))) || {};
  const venue = { ...caller.venue, locale: settings.language ?? locale, cards: settings.cards };
  return { ...request, settings, caller: { ...caller, venue }, emojis: emojisFor(emojis, venue) };
}
