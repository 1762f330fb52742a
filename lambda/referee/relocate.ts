import type { Deal } from './claims.ts';
import type { Token } from './game.ts';
import type { BoardSeen } from './ports.ts';
import { chooseToken, isUsable, MAX_MISSES } from './tokens.ts';

/** Makes the message that was asked for the board, once it is known to be there. Returns the old board's token. */
export async function relocate(dealing: Deal): Promise<Token | undefined> {
  const { game, board, clock } = dealing;
  const { delivery } = game;
  // One that was asked for before a long sleep can no longer be made.
  if (delivery.relocation && !isUsable(delivery.relocation, clock.now())) delivery.relocation = null;
  const newToken = delivery.relocation;
  if (!newToken) return;
  const seen = await board.look(game, newToken);
  if (!seen.ok && ++newToken.misses < MAX_MISSES) return;
  delivery.relocation = null;
  if (!seen.ok || seen.message === delivery.message || !(await isBoard(dealing, newToken, seen))) return;
  const oldToken = chooseToken(game, clock.now());
  delivery.tokens = [newToken];
  delivery.message = seen.message;
  return oldToken;
}

/** A reply that was meant as the board may have become "try again", or been made private, which it then says. */
export async function isBoard({ game, board }: Deal, token: Token, { shows }: BoardSeen): Promise<boolean> {
  if (shows === 'private board') await board.retire(game, token, 'private');
  return shows !== 'private board' && shows !== 'notice';
}
