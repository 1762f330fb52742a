// A shout is stored under the time in its interaction's id, and handed to the game when its frame is due.
import { IGNORE, type Person, type Phrase, refuse, STALE_BUTTON } from '../door/index.ts';
import { LINES, linesIn, say } from '../languages/catalogue.ts';
import { isNewer, timeOf } from '../snowflake.ts';
import {
  type Caller,
  earliestShowing,
  isLeftBehind,
  isPaused,
  isSeated,
  type LiveGame,
  linkTo,
} from './game.ts';
import { type Changed, change, type Refused } from './move.ts';
import { MAX_OWN_PRESSES, MAX_SEAT_PRESSES, type Ports } from './ports.ts';
import { pressOf } from './quick-shout.ts';
import { type Change, PRIVATE_BOARD, silenced } from './refusals.ts';
import { isSilenced, isStalled } from './schedule.ts';
import { chooseToken, tokensRunOut } from './tokens.ts';

/** Every write is billed on the whole live item, so older shouts move out of it. */
const SHOUTS_A_PAGE = 24;
/** Allows for a clock that was corrected since a frame was drawn. */
const CLOCK_MARGIN_MS = 2000;

/** Stores a shout in a game that has been read, or else resumes that game. */
export async function shout(
  ports: Ports,
  game: LiveGame,
  caller: Caller,
): Promise<'stored' | Changed | Refused> {
  const { presses, clock } = ports;
  const { id, kind } = game;
  const now = clock.now();
  if (caller.pressed?.isPrivate) return { refusal: PRIVATE_BOARD, game };
  if (game.ending || isPaused(game) || isStalled(game, now) || isSilenced(game, now))
    return change(ports, id, caller, resume(caller), caller.pressed ? 'board' : 'elsewhere');
  if (!isOpenToAll(game) && !isSeated(game, caller.person.id))
    return { refusal: refuse(kind.stranger), game };
  if (isLeftBehind(game, caller)) return { refusal: STALE_BUTTON, game };

  const press = pressOf(caller);
  if (isOpenToAll(game)) await presses.makeRoom(id, press, frameStart(game));
  const isStored = isOpenToAll(game)
    ? await presses.addOwn(id, press)
    : (game.presses.times[press.person.id]?.length ?? 0) < MAX_SEAT_PRESSES &&
      (await presses.add(id, press, { dueAfter: 0 }));
  if (!isStored) await presses.addAlone(id, press);
  return 'stored';
}

/**
 * Ends a pause or a stall, or tries a failed relocation again. Once one person has done so, a crowd's other presses
 * have nothing to save.
 */
export function resume({ person, pressed }: Caller): Change {
  return (game, now) => {
    if (isSilenced(game, now)) return silenced(game);
    const mayResume = isOpenToAll(game) || person.id === game.host || isSeated(game, person.id);
    if (!mayResume) return refuse(game.kind.stranger);
    if (!pressed && tokensRunOut(game, now)) return refuse(pressOnBoard(game));
    const { message, relocation } = game.delivery;
    // The dealer has given up moving the board to this message, and the press brings a token to try again with.
    const wasNotMoved = pressed && message !== null && !relocation && isNewer(pressed.message, message);
    if (!isPaused(game) && !isStalled(game, now) && !wasNotMoved) return IGNORE;
    if (game.next.is === 'showing') game.next.isPaused = undefined;
    if (game.shouts) game.shouts.heardAt = Math.max(game.shouts.heardAt, now);
  };
}

export function isOpenToAll({ kind }: LiveGame): boolean {
  return kind.shouts?.from === 'anyone';
}

/** Completes `game.presses` with those that are stored outside the game's item. Returns the pressers with no seat. */
export async function gatherShouts(ports: Ports, game: LiveGame): Promise<Person[]> {
  const { id, shouts, presses } = game;
  if (!shouts) return [];
  const newcomers = isOpenToAll(game) ? await gatherCrowd(ports, game) : [];
  const most = isOpenToAll(game) ? MAX_OWN_PRESSES : MAX_SEAT_PRESSES;
  if (Object.values(presses.times).some((times) => times.length >= most)) {
    for (const { user, at, token } of await ports.presses.loadAlone(id, frameStart(game))) {
      presses.times[user]?.push(at);
      presses.token = token ?? presses.token;
    }
  }
  shouts.heardAt = Math.max(shouts.heardAt, ...Object.values(presses.times).flat());
  chooseToken(game, ports.clock.now());
  // This comes before the round adds to the log, so a page holds only saved shouts, whichever dealer writes it.
  if (shouts.log.length >= SHOUTS_A_PAGE)
    await ports.presses.savePage(id, shouts.pages++, shouts.log.splice(0));
  return newcomers;
}

/** The newcomers come in the order of their first presses. */
async function gatherCrowd(ports: Ports, game: LiveGame): Promise<Person[]> {
  const { id, venue, people, presses } = game;
  const seated = new Set(people.map((person) => person.id));
  const newcomers: Required<Person>[] = [];
  for (const { person, times, token } of await ports.presses.loadOwn(id, venue.channel)) {
    presses.times[person.id] = [...(presses.times[person.id] ?? []), ...times];
    // An older token has been offered before, and may have been found not to work.
    if (token && token.at > (presses.token?.at ?? earliestShowing(game))) presses.token = token;
    if (!seated.has(person.id))
      newcomers.push({ ...person, joinedAfterMs: Math.max(0, Math.min(...times) - timeOf(id)) });
    seated.add(person.id);
  }
  return newcomers.sort((one, other) => one.joinedAfterMs - other.joinedAfterMs);
}

/** No press from before this can be a shout at the frame that is showing. */
function frameStart(game: LiveGame): number {
  return earliestShowing(game) - CLOCK_MARGIN_MS;
}

/** Only a press can bring the board a new token. The button is named in the board's language. */
function pressOnBoard(game: LiveGame): Phrase {
  return async (locale) => {
    const { buttons } = await linesIn(LINES, game.venue.locale);
    const label = isPaused(game) ? buttons.resume : buttons.snap;
    return say(({ replies }) => replies.pressOnBoard(label, linkTo(game)))(locale);
  };
}
