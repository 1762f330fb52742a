import type { Deal } from './claims.ts';
import type { Token } from './game.ts';
import { chooseToken, MAX_MISSES } from './tokens.ts';

/** Makes the message that was asked for the board, once it is known to be there. Returns the old board's token. */
export async function relocate({ game, board, clock }: Deal): Promise<Token | undefined> {
  const { delivery } = game;
  const newToken = delivery.relocation;
  if (!newToken) return;
  const seen = await board.look(game, newToken);
  if (!seen.ok && ++newToken.misses < MAX_MISSES) return;
  delivery.relocation = null;
  if (!seen.ok || seen.shows === 'notice' || seen.message === delivery.message) return;
  const oldToken = chooseToken(game, clock.now());
  delivery.tokens = [newToken];
  delivery.message = seen.message;
  return oldToken;
}
