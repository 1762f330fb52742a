import { partyFlip, partyOptions } from '../../core/games/party.ts';
import { showing } from '../../core/games/snap.ts';
import { dealWar } from '../../core/games/war.ts';
import { party } from '../../lambda/games/party/index.ts';
import { snap } from '../../lambda/games/snap/index.ts';
import { newSnap } from '../../lambda/games/snap/lobby.ts';
import { war } from '../../lambda/games/war/index.ts';
import { newGame } from '../../lambda/referee/opening.ts';
import { honest } from '../../simulation/players.ts';

export const NOW = Date.UTC(2027, 0, 1);
const careless = (match, random) =>
  random() < 0.08 ? [100, 200, 200, 9000][Math.floor(random() * 4)] : honest(1300)(match, random);

const caller = {
  id: '1588346023535706112',
  place: { application: '1', channel: '2', guild: '3', locale: 'en-US' },
  person: { id: '0', name: 'Host' },
  token: { value: 'token', at: NOW, misses: 0 },
};

function waiting(rules, seed, names, own) {
  const people = names.map((name, seat) => ({ id: String(seat), name }));
  return newGame(caller, rules, seed, { ...own, people, frame: { kind: 'waiting', deadline: NOW } }, NOW);
}

export function snapLobby(seed, names, options) {
  return waiting(snap, seed, names, newSnap(caller.person, options, seed, NOW));
}

export function warChallenge(seed, names) {
  return waiting(war, seed, names, { play: dealWar(seed) });
}

export function newParty(seed, names, options) {
  const own = {
    options: partyOptions(options),
    played: 0,
    totals: names.map(() => 0),
    guessed: [],
    heardAt: NOW,
  };
  return { ...waiting(party, seed, names, own), frame: { kind: 'ready' } };
}

export function replayOf(game) {
  const { id, rules, seed, people, log } = game;
  return { id, game: rules.name, seed, users: people.map(({ id }) => id), script: rules.script(game, log) };
}

/** Yields the game at each frame up to the last, as the dealer would step it. `between` may replace it. */
export function* framesOf(first, random, between = (game) => game) {
  let game = first;
  yield game;
  if (game.rules === war) yield Object.assign(game, { frame: { kind: 'ready' } });
  while (game.frame.kind !== 'final') {
    game = between(game);
    if (game.rules !== war) {
      const { match } = game.rules === snap ? showing(game.play) : partyFlip(game.seed, game.played + 1);
      game.presses.times = Object.fromEntries(
        game.people.map(({ id }) => [
          id,
          [careless(match, random)].flatMap((ms) => (ms === null ? [] : [NOW + ms])),
        ]),
      );
    }
    game.rules.next(game, { shownAt: NOW }, NOW);
    yield game;
  }
}
