// The dealer's part in moving a game to a new message.
import { isNewer } from '../snowflake.ts';
import type { LiveGame, Token } from './game.ts';
import { renewLists } from './game-lists.ts';
import type { BoardSeen, Ports } from './ports.ts';
import { chooseToken, isUsable, MAX_MISSES } from './tokens.ts';

/**
 * If a player has asked to move the board, and the new message is there, switches the game to that message. Returns
 * the way to retire the old one, for after the switch has been saved.
 */
export async function relocate(ports: Ports, game: LiveGame): Promise<(() => Promise<void>) | undefined> {
  const { board, clock } = ports;
  const { delivery } = game;
  const { relocation: newToken, message: oldBoard } = delivery;
  delivery.relocation = null;
  if (!newToken) return;
  const { channel = game.venue.channel, message: pressed, ...token } = newToken;
  const message = pressed ?? (await findNewBoard(ports, game, newToken));
  if (!message || (oldBoard !== null && !isNewer(message, oldBoard))) return;
  const oldToken = chooseToken(game, clock.now());
  delivery.tokens = [{ ...token, isProven: !pressed }];
  delivery.message = message;
  if (channel !== game.venue.channel) {
    game.venue.channel = channel;
    game.listedUntil = undefined;
    await renewLists(ports, game);
  }
  return async () => {
    if (!oldToken) return;
    const old = oldToken.isProven || (await board.look(game, oldToken));
    // If the first board's id was never learnt, the "new" board may turn out to be that very message.
    const isOldBoard = old === true || (old.ok && old.shows !== 'notice' && old.message !== message);
    if (isOldBoard) await board.retire(game, oldToken, 'moved');
  };
}

/** The id of the message that answered a request to move the board. If Discord cannot say yet, the request stays. */
async function findNewBoard(ports: Ports, game: LiveGame, token: Token): Promise<string | undefined> {
  const { board, clock } = ports;
  if (!isUsable(token, clock.now())) return;
  const seen = await board.look(game, token);
  if (!seen.ok && ++token.misses < MAX_MISSES) game.delivery.relocation = token;
  return seen.ok && (await isBoard(ports, game, token, seen)) ? seen.message : undefined;
}

/** A reply that was meant as the board may have become "try again". If Discord made it private, it is told so. */
export async function isBoard(
  { board }: Ports,
  game: LiveGame,
  token: Token,
  { shows }: BoardSeen,
): Promise<boolean> {
  if (shows === 'private board') await board.retire(game, token, 'private');
  return shows !== 'private board' && shows !== 'notice';
}
