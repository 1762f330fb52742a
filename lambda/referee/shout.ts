import type { Caller, Refusal } from './caller.ts';
import { change, onBoard } from './change.ts';
import { isEnding, isSeated } from './game.ts';
import { resume } from './moves.ts';
import type { Ports } from './ports.ts';
import { needsWaking, OVERDUE_MS } from './schedule.ts';
import { timeOf } from './snowflake.ts';
import { FRESH_MS } from './tokens.ts';

/** Stores a shout under the time in its id. The dealer judges it when the frame is settled. */
export async function shout(ports: Ports, id: string, caller: Caller): Promise<Refusal | 'stored' | 'woke'> {
  const { person, token, message } = caller;
  const at = timeOf(caller.id);
  // A young board's own token is fresh, and a second would take the item past one billed kilobyte.
  const successor = message !== null && at - timeOf(message) >= FRESH_MS ? { ...token, message } : null;
  const now = ports.clock.now();
  if (await ports.games.addPress(id, { user: person.id, at, token: successor }, now - OVERDUE_MS))
    return 'stored';

  const game = await ports.games.load(id);
  if (!game) return 'over';
  if (!game.rules.shoutButton) return 'staleButton';
  if (!isSeated(game, person.id)) return isEnding(game) ? 'over' : game.rules.strangerRefusal;
  // The seat's list is full, so it holds an earlier press.
  if (!needsWaking(game, now)) return 'stored';
  const woken = await change(ports, id, caller, onBoard(resume));
  return typeof woken === 'string' ? woken : 'woke';
}
