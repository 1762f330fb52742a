import type { Caller } from './caller.ts';
import { type Changed, change, onBoard, type Refused } from './change.ts';
import { isEnding, isLeftBehind, isSeated } from './game.ts';
import { resume } from './moves.ts';
import type { Ports, Press } from './ports.ts';
import type { Rules } from './rules.ts';
import { isSilenced, needsWaking, OVERDUE_MS } from './schedule.ts';
import { timeOf } from './snowflake.ts';
import { FRESH_MS } from './tokens.ts';

/** Stores a shout under the time in its id, for the dealer to judge, or else revives the game. */
export async function shout(
  ports: Ports,
  rules: Rules,
  id: string,
  caller: Caller,
): Promise<'stored' | Changed | Refused> {
  const { person, token, message } = caller;
  const at = timeOf(caller.id);
  // A young board's own token is fresh, and a second would take the item past one billed kilobyte.
  const successor = message !== null && at - timeOf(message) >= FRESH_MS ? { ...token, message } : null;
  const press = { person, at, token: successor };
  if (await storeUnread(ports, rules, id, caller, press)) return 'stored';

  const now = ports.clock.now();
  const game = await ports.games.load(id);
  if (!game) return { refusal: 'over', game };
  if (game.rules !== rules) return { refusal: 'staleButton', game };
  if (needsWaking(game, now) || isSilenced(game, now)) return change(ports, id, caller, onBoard(resume));
  if (isEnding(game)) return { refusal: 'over', game };
  if (!rules.isOpenToAll && !isSeated(game, person.id)) return { refusal: rules.strangerRefusal, game };
  if (isLeftBehind(game, message)) return { refusal: 'staleButton', game };
  await ports.games.forcePress(game, press);
  return 'stored';
}

/** An ordinary press is one write, with no read. */
async function storeUnread(
  { games, clock }: Ports,
  rules: Rules,
  id: string,
  caller: Caller,
  press: Press,
): Promise<boolean> {
  const { message, stampedAt } = caller;
  const dueAfter = clock.now() - OVERDUE_MS;
  if (!rules.isOpenToAll) return games.addPress(id, press, { dueAfter, board: message });
  // The presser's own item knows nothing of the game, but a board that was drawn just now shows that it runs.
  const isMoving = stampedAt !== null && stampedAt > Math.max(dueAfter, press.at - OVERDUE_MS);
  return isMoving && games.addOwnPress(id, press);
}
