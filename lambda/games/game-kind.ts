import type { ShownKind } from '../discord/shown-kind.ts';
import type { AnyGame, Game } from '../referee/game.ts';
import type { StoredKind } from '../store/codecs.ts';

/** A kind of game, whole: what the referee, the store and the Discord layer each need to know of it. */
export type GameKind<Live extends AnyGame = Game, Script = unknown> = StoredKind<Live, Script> &
  ShownKind<Live, Script>;

/** Hides a kind's own types for the list. That is safe, since its parts are only ever given its own games. */
export function gameKind<Live extends AnyGame, Script>(kind: GameKind<Live, Script>): GameKind {
  return kind as unknown as GameKind;
}
