// A game has the pace that its host chose, or else its server's. A rematch keeps only the host's.
import * as v from 'valibot';
import type { Pace } from '../../../core/games/snap-options.ts';

/** For a game's state and its script. Games from before format 4 do not say whether the host chose the pace. */
export const PACED = { ownPace: v.optional(v.boolean()) };

/** Given the server's pace, if it has one, returns the pace that the host chose, if they did. */
export type HostsPace = (server: Pace | undefined) => Pace | undefined;

export function paceFor(hosts: HostsPace, server: Pace | undefined): { pace?: Pace; ownPace: boolean } {
  const own = hosts(server);
  return { pace: own ?? server, ownPace: own !== undefined };
}

/** If the game does not say who chose, the server's pace wins. Where there is none, an unusual pace was the host's. */
export function hostsPaceIn({ options, ownPace }: { options: { pace: Pace }; ownPace?: boolean }): HostsPace {
  return (server) => ((ownPace ?? (!server && options.pace !== 'normal')) ? options.pace : undefined);
}
