import * as v from 'valibot';
import { dealWar } from '../../../core/games/war.ts';
import {
  type Answer,
  buttonType,
  callOff,
  command,
  earning,
  type GameKind,
  isUnaimed,
  lazy,
  type Move,
  move,
  OVER,
  onButton,
  open,
  type Person,
  type Scorebook,
  STALE_BUTTON,
  UNAIMED,
  type Visit,
} from '../../door/index.ts';
import { RUNNING_GAMES } from '../../kit/frames.ts';
import { gamesIn, RESULTS, type Results, withResult } from '../../kit/scoring/results.ts';
import {
  challenge,
  challengeAgain,
  challengeButtons,
  challengeNamed,
  computerSlot,
  type Duel,
  NOT_A_PLAYER,
  OPPONENT,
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
  allowsAnother: true,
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
          opponent
            ? challengeNamed(visit, opponent, COMPUTER.id(visit.id), (person) => start(visit, person))
            : start(visit, visit.isAlone ? null : 'anyone'),
      ),
      mode: { name: 'auto', description: say(({ commands }) => commands.auto), needs: 'opponent' },
    },
  ],
  buttons: [...challengeButtons(DUEL), move(SKIP, skip), onButton(COMPUTER, (visit) => start(visit, null))],
  rematch: (visit, replay) => challengeAgain(visit, DUEL, replay, (opponent) => start(visit, opponent)),
  stranger: NOT_A_PLAYER,
  quota: RUNNING_GAMES,

  whenDue: nextWarFrame,
  // The seed has decided the game, so a player who stops it only sees its end sooner.
  stop: ({ state }, { losers }) =>
    losers.length > 0 && state.frame.kind !== 'waiting' ? OVER : callOff('cancelled'),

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

/** An `opponent` of `null` is the computer. */
function start(visit: Visit<WarState>, opponent: Person | 'anyone' | null): Answer<WarState> {
  if (opponent === null)
    return open<WarState>(
      ({ seed }) => ({
        people: [visit.person],
        state: { frame: { kind: 'ready' }, play: dealWar(seed) },
        next: SHOW_FRAME,
      }),
      computerSlot(visit, DUEL),
    );
  return challenge(visit, DUEL, opponent, ({ seed, now }) => {
    const deadline = now + CHALLENGE_MS;
    return {
      state: { frame: { kind: 'waiting', deadline }, play: dealWar(seed) },
      times: { until: deadline, lapsesAt: deadline },
    };
  });
}
