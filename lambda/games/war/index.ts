import * as v from 'valibot';
import { dealWar } from '../../../core/games/war.ts';
import {
  type Answer,
  buttonType,
  command,
  earning,
  type GameKind,
  isUnaimed,
  lazy,
  type Move,
  move,
  OVER,
  onButton,
  type Person,
  type Scorebook,
  STALE_BUTTON,
  UNAIMED,
  type Visit,
  waitFor,
} from '../../door/index.ts';
import { RUNNING_GAMES } from '../../kit/frames.ts';
import { gamesIn, RESULTS, type Results, withResult } from '../../kit/scoring/results.ts';
import {
  challenge,
  challengeAgain,
  challengeButtons,
  challengeNamed,
  type Duel,
  NOT_A_PLAYER,
  OPPONENT,
  pairKey,
} from '../../kit/seating/challenge.ts';
import {
  battlesOf,
  nextWarFrame,
  SHOW_FRAME,
  SKIP,
  stored,
  type WarScript,
  type WarState,
} from './frames.ts';
import type { WarLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';

const CHALLENGE_MS = 120_000;
const COMPUTER = buttonType('computer');

const WAR_BOOK: Scorebook<Results, unknown, WarLines> = {
  name: 'war',
  totals: RESULTS,
  standing: v.object({}),
  entries: () => ({}),
  lines: LINES,
  played: gamesIn,
  fields: async ({ stats }, { totals: { won, lost, drawn } }) => [
    { name: '/war', value: stats.war(won, lost, drawn) },
  ],
};

const DUEL: Duel<WarState> = {
  name: 'war',
  begin({ state }) {
    state.frame = { kind: 'ready' };
    return SHOW_FRAME;
  },
  // Two people have one open challenge between them. A command may open a second game beside one that plays itself.
  allowsAnother: ({ state }, { pressed }) => !pressed && state.frame.kind !== 'waiting',
};

const skip: Move<WarState> = ({ state: { frame }, shownAt }, act) => {
  if (frame.kind === 'waiting') return STALE_BUTTON;
  // On "Get ready", this button has just taken the place of Accept or Resume.
  if (frame.kind === 'ready' && isUnaimed(act, shownAt)) return UNAIMED;
  return { ...OVER, meanwhile: say(({ buttons }) => buttons.ending) };
};

export const war: GameKind<WarState, WarScript, WarLines> = {
  name: 'war',
  audience: 'channel',
  stored,
  commands: [
    {
      ...command(
        'war',
        say(({ commands }) => commands.war),
        { opponent: OPPONENT },
        (visit, { opponent }) =>
          challengeNamed(visit, opponent, COMPUTER.id(visit.id), (person) => start(visit, person)),
      ),
      mode: { name: 'auto', description: say(({ commands }) => commands.auto) },
    },
  ],
  buttons: [...challengeButtons(DUEL), move(SKIP, skip), onButton(COMPUTER, (visit) => start(visit, null))],
  rematch: (visit, replay) => challengeAgain(visit, DUEL, replay, (opponent) => start(visit, opponent)),
  stranger: NOT_A_PLAYER,
  quota: RUNNING_GAMES,

  whenDue: nextWarFrame,

  script: ({ seed }) => ({ seed }),
  winner: winnerOf,
  scorebook: WAR_BOOK,
  earnings({ users, script }) {
    const winner = winnerOf(script);
    return users.map((_, seat) =>
      earning(WAR_BOOK, { totals: (before) => withResult(before, seat, winner) }),
    );
  },

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function winnerOf({ seed }: WarScript): number | null {
  return battlesOf(seed).at(-1)?.winner ?? null;
}

function start(visit: Visit<WarState>, opponent: Person | null): Answer<WarState> {
  const { person, pressed } = visit;
  // A button opens one game against the computer, however often it is pressed.
  const key = opponent ? pairKey(visit, DUEL, opponent.id) : pressed ? `rematch#${pressed.game}` : undefined;
  return challenge(visit, DUEL, key, ({ seed, now }) => {
    const play = dealWar(seed);
    if (!opponent) return { people: [person], state: { frame: { kind: 'ready' }, play }, next: SHOW_FRAME };
    const deadline = now + CHALLENGE_MS;
    return {
      people: [person, opponent],
      state: { frame: { kind: 'waiting', deadline }, play },
      next: waitFor([opponent], { until: deadline, lapsesAt: deadline }),
    };
  });
}
