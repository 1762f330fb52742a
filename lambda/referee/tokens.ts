import type { LiveGame, Token } from './game.ts';

const MINUTE = 60_000;
/** Discord's 15 minutes, less time for a call in flight. */
const LIFE_MS = 15 * MINUTE - 15_000;
/** A token younger than this needs no successor yet. */
export const FRESH_MS = 5 * MINUTE;
/** Discord can take 10 s to recognise a new token. */
const RIPE_MS = 12_000;
/** Discord blocks a caller that keeps getting 404, so a token is given up after this many. */
export const MAX_MISSES = 4;

/** Keeps a new token beside the last one that worked, because some tokens never do. */
export function addToken(game: LiveGame, token: Token, now: number): void {
  const kept = usable(game, now).find(({ isProven }) => isProven) ?? usable(game, now)[0];
  game.delivery.tokens = kept && kept.value !== token.value ? [kept, token] : [kept ?? token];
}

/** Puts the best token first and returns it, taking up a press's token when one is needed. */
export function chooseToken(game: LiveGame, now: number): Token | undefined {
  const isFresh = (token: Token): boolean => token.misses === 0 && now - token.at < FRESH_MS;
  const pressed = game.presses.token;
  if (pressed?.message === game.delivery.message && !game.delivery.tokens.some(isFresh))
    addToken(game, { value: pressed.value, at: pressed.at, misses: 0 }, now);
  game.presses.token = null;
  // Proving a token costs a call, so one that is proven stays in use while it is fresh.
  const merit = (token: Token): number =>
    token.isProven && isFresh(token) ? 2 : Number(now - token.at >= RIPE_MS);
  game.delivery.tokens = usable(game, now).sort(
    (one, other) => one.misses - other.misses || merit(other) - merit(one) || other.at - one.at,
  );
  return game.delivery.tokens[0];
}

/** The token in use has drawn a frame, so older ones can go. */
export function confirmToken(game: LiveGame): void {
  const [used] = game.delivery.tokens;
  if (!used) return;
  Object.assign(used, { misses: 0, isProven: true });
  game.delivery.tokens = game.delivery.tokens.filter((token) => token.at >= used.at);
}

/** Whether the board can be edited for less than a minute more. A game should then pause, while it can say so. */
export function tokensRunOut(game: LiveGame, now: number): boolean {
  return !game.delivery.relocation && !hasToken(game, now + MINUTE);
}

export function hasToken(game: LiveGame, at: number): boolean {
  return usable(game, at).length > 0;
}

function usable(game: LiveGame, at: number): Token[] {
  return game.delivery.tokens.filter((token) => isUsable(token, at));
}

export function isUsable(token: Token, at: number): boolean {
  return token.misses < MAX_MISSES && at < token.at + LIFE_MS;
}
