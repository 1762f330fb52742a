// The referee's side of the door: what a game is shown of itself, and what is done with its outcome.

import { DEFAULT_CALENDAR, dayIn } from '../calendar.ts';
import type { Game, Progress, Reading, Stopping } from '../door/index.ts';
import { callOff, seatedAt } from '../door/index.ts';
import { together } from '../together.ts';
import { earliestShowing, type LiveGame, scopeOf, waitsForPeople } from './game.ts';
import { recentPairings } from './game-lists.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { rulesForGame, seasonOf, standingOf, statsOrBlank, whyUnlisted } from './stats.ts';

export function ownPart(game: LiveGame): Game {
  const { id, seed, host, people, state, next } = game;
  return { id, seed, host, people: [...people], state, next, shownAt: earliestShowing(game) };
}

export function readingFor(ports: Ports, game: LiveGame): Reading {
  const { records, clock } = ports;
  const scope = scopeOf(game.venue);
  return {
    async standings(book) {
      const rules = await rulesForGame(records, scope, game.people);
      return together(game.people, async (person) => {
        const stats = await statsOrBlank(records, person.id, scope);
        const counts = !whyUnlisted(book, stats, rules, seatedAt(game, person));
        return { standing: standingOf(book, stats, seasonOf(rules, book)), counts };
      });
    },

    async gamesToday(people) {
      const beganAt = await recentPairings(ports, { ...game, people });
      if (beganAt.length === 0) return 0;
      const calendar = (await records.settings(scope).catch(skipUnreadable))?.calendar ?? DEFAULT_CALENDAR;
      return beganAt.filter((at) => dayIn(calendar, at) === dayIn(calendar, clock.now())).length;
    },
  };
}

/** Takes on the game's changes to its own part, and what it says comes next. A game that has ended stays ended. */
export function takeOutcome(game: LiveGame, { people, state }: Game, outcome: Progress, now: number): void {
  const wasWaiting = waitsForPeople(game);
  Object.assign(game, { people, state });
  game.shouts?.log.push(...(outcome.heard ?? []));
  if (outcome.is === 'over') {
    const { calledOff: reason, awaitsFrame } = outcome;
    game.ending ??= reason ? { kind: 'closed', reason } : { kind: 'final', awaitsFrame };
    return;
  }
  const { hosts, takes, meanwhile, heard, ...next } = outcome;
  // An outcome that repeats `game.next` brings that wait's own `since` back with it.
  game.next = next.is === 'waiting' ? { since: now, ...next } : next;
  if (wasWaiting && game.shouts && next.is === 'showing') game.shouts.heardAt = now;
}

/** Ends a game before its time, in the way that its kind chooses. */
export async function endEarly(
  ports: Ports,
  game: LiveGame,
  stopping: Omit<Stopping, keyof Reading>,
): Promise<undefined> {
  const own = ownPart(game);
  const outcome = await game.kind.stop?.(own, { ...stopping, ...readingFor(ports, game) });
  takeOutcome(game, own, outcome ?? callOff('cancelled'), ports.clock.now());
}
