import { BOTS } from '../../../core/games/snap-options.ts';
import type { TacticsLevel } from '../../../core/games/tactics.ts';
import {
  type Answer,
  buttonType,
  command,
  type GameKind,
  lazy,
  onButton,
  onReplay,
  open,
  type Person,
  type Replay,
  type Visit,
  waitFor,
} from '../../door/index.ts';
import {
  challenge,
  challengeAgain,
  challengeButtons,
  challengeNamed,
  computerSlot,
  type Duel,
  NOT_A_PLAYER,
  OPPONENT,
  TRY_TACTICS,
} from '../../kit/seating/challenge.ts';
import type { TacticsLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { MOVES, stopTactics } from './moves.ts';
import { RATED_GAMES_A_DAY, TACTICS_BOOK, tacticsEarnings } from './ratings.ts';
import { endOf, type StoredScript, scriptOf, stored, type TacticsState } from './state.ts';

const CHALLENGE_MS = 24 * 60 * 60_000;
/** `level` is a place in `BOTS`. */
const COMPUTER = buttonType('tactician', 'level');

const DUEL: Duel<TacticsState> = {
  name: 'tactics',
  async begin({ state, people }, { gamesToday }) {
    state.frame = { kind: 'choosing' };
    if ((await gamesToday(people)) >= RATED_GAMES_A_DAY) state.unrated = 'tooMany';
    return waitFor(people);
  },
  allowsAnother: false,
};

export const tactics: GameKind<TacticsState, StoredScript, TacticsLines> = {
  name: 'tactics',
  audience: 'channel',
  stored,
  commands: [
    {
      ...command(
        'war',
        say(({ commands }) => commands.war),
        { opponent: OPPONENT, bots: { allowed: BOTS, description: say(({ commands }) => commands.bots) } },
        (visit, { opponent, bots }) => {
          if (!opponent) return start(visit, bots || visit.isAlone ? null : 'anyone', bots);
          const offer = COMPUTER.id(visit.id, { level: BOTS.indexOf(bots ?? 'normal') });
          return challengeNamed(visit, opponent, offer, (person) => start(visit, person, bots));
        },
      ),
      mode: { name: 'tactics', description: say(({ commands }) => commands.tactics) },
    },
  ],
  buttons: [
    ...challengeButtons(DUEL),
    ...MOVES,
    onButton(COMPUTER, (visit, _, { level }) => start(visit, null, BOTS[level])),
    onReplay(TRY_TACTICS, (visit, replay) => again(visit, replay), 'war'),
  ],
  rematch: (visit, replay) => again(visit, replay, replay.script.bots),
  stranger: NOT_A_PLAYER,
  quota: { most: 10, refusal: say(({ refusals }) => refusals.tooManyOpen) },

  stop: stopTactics,

  script: scriptOf,
  winner: (script) => endOf(script).winner,
  scorebook: TACTICS_BOOK,
  earnings: tacticsEarnings,

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function again(
  visit: Visit<TacticsState>,
  replay: Replay,
  level?: TacticsLevel,
): Promise<Answer<TacticsState>> {
  return challengeAgain(visit, DUEL, replay, (opponent) => start(visit, opponent, level));
}

/** An `opponent` of `null` is the computer. */
function start(
  visit: Visit<TacticsState>,
  opponent: Person | 'anyone' | null,
  level: TacticsLevel = 'normal',
): Answer<TacticsState> {
  const state: TacticsState = { frame: { kind: 'choosing' }, bids: [], choseAt: [0, 0] };
  const people = [visit.person];
  if (opponent === null)
    return open<TacticsState>(
      () => ({ people, state: { ...state, bots: level }, next: waitFor(people) }),
      computerSlot(visit, DUEL, level),
    );
  return challenge(visit, DUEL, opponent, ({ now }) => {
    const deadline = now + CHALLENGE_MS;
    return { state: { ...state, frame: { kind: 'waiting', deadline } }, times: { lapsesAt: deadline } };
  });
}
