import type { Caller } from './caller.ts';
import { type Changed, change, onBoard, type Refused } from './change.ts';
import { isEnding, isLeftBehind, isSeated } from './game.ts';
import { resume } from './moves.ts';
import type { Ports } from './ports.ts';
import { isSilenced, needsWaking, OVERDUE_MS } from './schedule.ts';
import { timeOf } from './snowflake.ts';
import { FRESH_MS } from './tokens.ts';

/** Stores a shout under the time in its id, for the dealer to judge, or else revives the game. */
export async function shout(ports: Ports, id: string, caller: Caller): Promise<'stored' | Changed | Refused> {
  const { person, token, message } = caller;
  const at = timeOf(caller.id);
  // A young board's own token is fresh, and a second would take the item past one billed kilobyte.
  const successor = message !== null && at - timeOf(message) >= FRESH_MS ? { ...token, message } : null;
  const press = { user: person.id, at, token: successor };
  const now = ports.clock.now();
  if (await ports.games.addPress(id, press, { dueAfter: now - OVERDUE_MS, board: message })) return 'stored';

  const game = await ports.games.load(id);
  if (!game) return { refusal: 'over', game };
  if (!game.rules.shoutButton) return { refusal: 'staleButton', game };
  if (needsWaking(game, now) || isSilenced(game, now)) return change(ports, id, caller, onBoard(resume));
  if (isEnding(game)) return { refusal: 'over', game };
  if (!isSeated(game, person.id)) return { refusal: game.rules.strangerRefusal, game };
  if (isLeftBehind(game, message)) return { refusal: 'staleButton', game };
  await ports.games.forcePress(game, press);
  return 'stored';
}
