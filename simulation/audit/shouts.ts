import { EARLIEST_SHOUT_MS, PACE_MS, type Pace } from '../../core/games/snap-options.ts';
import type { Act } from '../chronicle.ts';
import type { Showing } from '../witness.ts';
import type { Case } from './case.ts';
import type { RaceScript } from './race.ts';

const SHOUTS = ['snap', 'shout', '/snap shout'];
/** A flip can be on the board this long before the bot's last word on it. */
const SLOWEST_EDIT_MS = 4000;

interface Round {
  round: number;
  match: boolean;
  /** The people whose shouts count. */
  heard: string[];
  /** Whether the dealer waits for presses that are on their way. */
  isAwaited: boolean;
}

/** Each shout in the replay is a press that was made, and each press that the bot promised to hear is there. */
export function auditShouts(
  game: Case<RaceScript & { options: { pace: Pace } }>,
  { round, match, heard, isAwaited }: Round,
): void {
  const { replay } = game;
  const showing = game.flips.get(round);
  game.expect(showing !== undefined, `round ${round} was judged unseen`);
  if (!showing) return;
  const { landedAt, answeredAt } = showing;
  const isTimed = game.hasEditTimes && !showing.isUnseen;
  const presses = pressesFrom(game, showing);
  const wasHeldOver = match && replay.guessed.includes(round);
  const logged = replay.shouts
    .filter(([of]) => of === round)
    .sort((one, other) => one[2] - other[2])
    .map(([, seat, ms]) => {
      const user = replay.users[seat];
      const press = pressOf(game, showing, { user, ms }, wasHeldOver);
      game.expect(press !== undefined, `round ${round} has a shout at a time when nobody pressed`);
      return { user, at: press?.at ?? Infinity };
    });
  if (!isAwaited) return;

  const opensAt = (isTimed ? landedAt : answeredAt) + EARLIEST_SHOUT_MS;
  const closesAt = landedAt + PACE_MS[replay.options.pace];
  const isEstimated = !isTimed && (!match || replay.guessed.includes(round));
  for (const press of presses) {
    const { user, at } = press;
    if (at < opensAt || at > closesAt || !heard.includes(user) || !game.wasPrompt(press)) continue;
    game.expect(!match || (logged[0]?.at ?? Infinity) <= at, `the first press of round ${round} lost`);
    const isLogged = logged.some((shout) => shout.user === user && shout.at <= at);
    game.expect(isLogged || isEstimated, `a press in round ${round} was dropped`);
  }
}

function pressesFrom({ acts }: Case<unknown>, { landedAt }: Showing): Act[] {
  return acts.filter(({ did, at }) => SHOUTS.includes(did) && at >= landedAt - SLOWEST_EDIT_MS);
}

/** The press that a shout was. In a round that was held over, it may have been made at an earlier showing. */
function pressOf(
  game: Case<unknown>,
  showing: Showing,
  shout: { user?: string; ms: number },
  wasHeldOver: boolean,
): Act | undefined {
  // With no time from Discord the bot starts the clock itself, so any of their presses may be the one.
  const isTimed = game.hasEditTimes && !showing.isUnseen;
  const held = wasHeldOver && showing.earlier ? pressOf(game, showing.earlier, shout, true) : undefined;
  return (
    held ??
    pressesFrom(game, showing).find(
      ({ user, at }) => user === shout.user && (!isTimed || at === showing.landedAt + shout.ms),
    )
  );
}
