import { partyFlip, partyOptions } from '../../core/games/party.ts';
import { showing } from '../../core/games/snap.ts';
import { dealWar } from '../../core/games/war.ts';
import { showFor, waitFor } from '../../lambda/door/index.ts';
import { party } from '../../lambda/games/party/index.ts';
import { newSnap } from '../../lambda/games/snap/frames.ts';
import { snap } from '../../lambda/games/snap/index.ts';
import { war } from '../../lambda/games/war/index.ts';
import { newGame } from '../../lambda/referee/opening.ts';
import { ownPart, takeOutcome } from '../../lambda/referee/outcomes.ts';
import { honest } from '../../simulation/players.ts';

export const NOW = Date.UTC(2027, 0, 1);
const WAITING = { kind: 'waiting', deadline: NOW };
const careless = (match, random) =>
  random() < 0.08 ? [100, 200, 200, 9000][Math.floor(random() * 4)] : honest(1300)(match, random);

const caller = {
  id: '1588346023535706112',
  venue: { application: '1', channel: '2', guild: '3', locale: 'en-US' },
  person: { id: '0', name: 'Host' },
  token: { value: 'token', at: NOW, misses: 0 },
};

function opened(kind, seed, names, state) {
  const people = names.map((name, seat) => ({ id: String(seat), name }));
  const next = state.frame === WAITING ? waitFor([], { until: NOW }) : showFor(3000);
  return newGame(caller, kind, { seed, people, state, next }, NOW);
}

export function snapLobby(seed, names, options) {
  return opened(snap, seed, names, {
    ...newSnap(caller.person, options, { seed, now: NOW }, false).state,
    frame: WAITING,
  });
}

export function warChallenge(seed, names) {
  return opened(war, seed, names, { frame: WAITING, play: dealWar(seed) });
}

export function newParty(seed, names, options) {
  const state = { options: partyOptions(options), played: 0, totals: names.map(() => 0) };
  return opened(party, seed, names, { frame: { kind: 'ready' }, guessed: [], ...state });
}

export async function replayOf(game) {
  const { id, kind, seed, people } = game;
  return {
    id,
    game: kind.name,
    seed,
    users: people.map(({ id }) => id),
    script: kind.script(ownPart(game), { shouts: game.shouts?.log ?? [], wasReset: false }),
  };
}

/** Yields the game at each frame up to the last, as the dealer would step it. `between` may replace it. */
export async function* framesOf(first, random, between = (game) => game) {
  let game = first;
  yield game;
  if (game.kind === war) {
    game.state.frame = { kind: 'ready' };
    yield game;
  }
  while (!game.ending) {
    game = await between(game);
    const { kind, seed, state } = game;
    if (kind !== war) {
      const { match } =
        kind === snap ? showing(state.play) : partyFlip(seed, state.played + 1, state.options.rule);
      game.presses.times = Object.fromEntries(
        game.people.map(({ id }) => [
          id,
          [careless(match, random)].flatMap((ms) => (ms === null ? [] : [NOW + ms])),
        ]),
      );
    }
    const own = ownPart(game);
    const moment = { now: NOW, shownAt: NOW, presses: game.presses.times, newcomers: [] };
    takeOutcome(game, own, await kind.whenDue(own, moment), NOW);
    yield game;
  }
}
