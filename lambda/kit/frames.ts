// For games that go from one named frame to the next.
import { type GameKind, type Showing, showFor } from '../door/index.ts';
import { say } from './lines/index.ts';

/** The kit knows the frames `waiting`, `ready` and `flip`, and a game adds its own. */
export interface Framed {
  frame: { kind: string; deadline?: number };
}

/** An answer may draw "Get ready", and can take 3 s to land. The frame stays until it can no longer cover the next. */
export const GET_READY: Showing = showFor(3000);
/** Discord's limits allow no quicker edits than this. */
export const SHOW_RESULT: Showing = showFor(2000);

/** The quota of the games that run by themselves, each of which costs ticks. */
export const RUNNING_GAMES: GameKind['quota'] = {
  most: 3,
  refusal: say(({ refusals }) => refusals.hostsTooMany),
};
