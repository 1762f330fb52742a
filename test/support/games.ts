import { honest } from '../../bench/players.ts';
import { dealSnap, showing } from '../../core/games/snap.ts';
import { withDefaults } from '../../core/games/snap-options.ts';
import { dealWar } from '../../core/games/war.ts';
import { nextSnapFrame } from '../../lambda/referee/snap-frames.ts';
import { nextWarFrame } from '../../lambda/referee/war-frames.ts';

const NOW = Date.UTC(2027, 0, 1);
const careless = (match, random) => (random() < 0.05 ? 200 : honest(1300)(match, random));

function table(seed, names) {
  return {
    ...{
      id: '1588346023535706112',
      application: '1',
      channel: '2',
      guild: '3',
      locale: 'en-US',
      host: '0',
      seed,
    },
    ...{ rev: 0, turn: 0, from: 0, lease: NOW, asleep: false, changed: false, handled: [], archived: false },
    ...{ message: null, drawnAt: NOW, clockLead: 0, failures: 0, move: null, presses: {}, spare: null },
    people: names.map((name, seat) => ({ id: String(seat), name })),
    tokens: [{ value: 'token', at: NOW, misses: 0 }],
    frame: { kind: 'waiting', deadline: NOW },
  };
}

export function snapLobby(seed, names, options) {
  const play = dealSnap(seed, withDefaults(options), names.length);
  return {
    ...table(seed, names),
    kind: 'snap',
    play,
    news: [],
    fastest: null,
    guessed: [],
    heardAt: NOW,
    log: [],
    pages: 0,
  };
}

export function warChallenge(seed, names) {
  return { ...table(seed, names), kind: 'war', play: dealWar(seed) };
}

/** Yields the game at each frame up to the last, as the dealer would step it. `between` may replace it. */
export function* framesOf(first, random, between = (game) => game) {
  let game = first;
  yield game;
  if (game.kind === 'war') yield Object.assign(game, { frame: { kind: 'ready' } });
  while (game.frame.kind !== 'final') {
    game = between(game);
    if (game.kind === 'war') nextWarFrame(game, NOW);
    else {
      const { match } = showing(game.play);
      game.presses = Object.fromEntries(
        game.people.map(({ id }) => [id, [NOW + (careless(match, random) ?? 0)]]),
      );
      nextSnapFrame(game, NOW, NOW);
    }
    yield game;
  }
}
