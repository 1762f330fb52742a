import type { AnyGame, Token } from './game.ts';

const MINUTE = 60_000;
/** Discord's 15 minutes, less time for a call in flight. */
const LIFE_MS = 15 * MINUTE - 15_000;
/** A token younger than this needs no successor yet. */
export const FRESH_MS = 5 * MINUTE;
/** Discord can take 10 s to recognise a new token. */
const RIPE_MS = 12_000;
/** Repeated 404s earn a block. */
export const MAX_MISSES = 4;

/** Keeps the newcomer beside the last token that worked, because some tokens never do. */
export function addToken(game: AnyGame, token: Token, now: number): void {
  const [oldest] = usable(game, now).sort((one, other) => one.at - other.at);
  game.delivery.tokens = oldest && oldest.value !== token.value ? [oldest, token] : [oldest ?? token];
}

/** Puts the best token first and returns it, taking up a press's token when one is needed. */
export function chooseToken(game: AnyGame, now: number): Token | undefined {
  const hasFresh = game.delivery.tokens.some((token) => token.misses === 0 && now - token.at < FRESH_MS);
  const pressed = game.presses.token;
  if (pressed?.message === game.delivery.message && !hasFresh) {
    addToken(game, { value: pressed.value, at: pressed.at, misses: 0 }, now);
  }
  game.presses.token = null;
  const isRipe = (token: Token): number => Number(now - token.at >= RIPE_MS);
  game.delivery.tokens = usable(game, now).sort(
    (one, other) => one.misses - other.misses || isRipe(other) - isRipe(one) || other.at - one.at,
  );
  return game.delivery.tokens[0];
}

/** The token in use has drawn a frame, so older ones can go. */
export function confirmToken(game: AnyGame): void {
  const [used] = game.delivery.tokens;
  if (!used) return;
  used.misses = 0;
  game.delivery.tokens = game.delivery.tokens.filter((token) => token.at >= used.at);
}

/** Whether there is little more time than it takes to say that the game is paused. */
export function tokensRunOut(game: AnyGame, now: number): boolean {
  return !game.delivery.relocation && !hasToken(game, now + MINUTE);
}

export function hasToken(game: AnyGame, at: number): boolean {
  return usable(game, at).length > 0;
}

function usable(game: AnyGame, at: number): Token[] {
  return game.delivery.tokens.filter((token) => isUsable(token, at));
}

export function isUsable(token: Token, at: number): boolean {
  return token.misses < MAX_MISSES && at < token.at + LIFE_MS;
}
