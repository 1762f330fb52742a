// An ordinary shout is one write, with no read. A crowd's first match starts many cold functions at once, so this
// is tried before any game is loaded, and must import as little as it can.

import { SHOUT } from '../door/buttons.ts';
import { timeOf } from '../snowflake.ts';
import type { Caller } from './game.ts';
import type { Press, PressStore } from './ports.ts';
import { OVERDUE_MS } from './schedule.ts';
import { FRESH_MS } from './tokens.ts';

/** `false` leaves the interaction to be answered in the usual way, which reads the game. */
export async function storeShout(presses: PressStore, caller: Caller, now: number): Promise<boolean> {
  const { pressed } = caller;
  if (!pressed?.game || pressed.args.length > 0 || pressed.isPrivate) return false;
  const press = pressOf(caller);
  const dueAfter = now - OVERDUE_MS;
  if (pressed.action === SHOUT.seats.action)
    return presses.add(pressed.game, press, { dueAfter, board: pressed.message });
  // A presser's own item knows nothing of the game, but a frame that was drawn just now shows that it is running.
  const isRunning = Date.parse(pressed.embed?.timestamp ?? '') > Math.max(dueAfter, press.at - OVERDUE_MS);
  return pressed.action === SHOUT.anyone.action && isRunning && presses.addOwn(pressed.game, press);
}

export function pressOf({ id, person, token, venue, pressed }: Caller): Press {
  const at = timeOf(id);
  // Tokens last 15 minutes. This press's is kept only if the board's is ageing, since each adds to every write.
  const isNeeded = pressed && at - timeOf(pressed.message) >= FRESH_MS;
  return {
    person,
    channel: venue.channel,
    at,
    token: isNeeded ? { ...token, message: pressed.message } : null,
  };
}
