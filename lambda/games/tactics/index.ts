import { BOTS } from '../../../core/games/snap-options.ts';
import type { TacticsLevel } from '../../../core/games/tactics.ts';
import { onAnyReplay } from '../../discord/after-game.ts';
import { buttonType, onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import type { Reply, Request } from '../../discord/request.ts';
import type { GameKind } from '../../door/index.ts';
import {
  type ChallengeKind,
  challenge,
  challengeAgain,
  challengeMoves,
  challengeNamed,
  hasLapsed,
  OPPONENT,
  TRY_TACTICS,
} from '../../kit/seating/challenge.ts';
import { lazy } from '../../lazy.ts';
import { isOf, type Person } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';
import type { TacticsLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { MOVES } from './moves.ts';
import { TACTICS_BOOK, tacticsEarnings } from './ratings.ts';
import { endOf, type StoredScript, scriptOf, stored, type TacticsState } from './state.ts';

const CHALLENGE_MS = 24 * 60 * 60_000;
/** `level` is a place in `BOTS`. */
const COMPUTER = buttonType('tactician', 'level');

export const tactics: GameKind<TacticsState, StoredScript, TacticsLines> &
  Pick<ChallengeKind<TacticsState>, 'isTurnBased'> = {
  name: 'tactics',
  audience: 'channel',
  isTurnBased: true,
  stored,
  commands: [
    {
      ...command(
        'war',
        say(({ commands }) => commands.war),
        { opponent: OPPONENT, bots: { allowed: BOTS, description: say(({ commands }) => commands.bots) } },
        (request, { opponent, bots = 'normal' }) =>
          challengeNamed(
            request,
            opponent,
            COMPUTER.id(request.caller.id, { level: BOTS.indexOf(bots) }),
            (person) => start(request, person, bots),
          ),
      ),
      mode: { name: 'tactics', description: say(({ commands }) => commands.tactics) },
    },
  ],
  moves: [
    ...challengeMoves<TacticsState>((game) => {
      game.state.frame = { kind: 'choosing' };
    }),
    ...MOVES,
  ],
  buttons: [
    onButton(COMPUTER, (request, _, { level }) => start(request, null, BOTS[level])),
    onAnyReplay(TRY_TACTICS, (request, replay) => again(request, replay)),
  ],
  rematch: (request, replay) => again(request, replay, replay.script.bots),
  quota: {
    most: 10,
    counts: (game, now): boolean => isOf(tactics, game) && !hasLapsed(game, now),
    refusal: say(({ refusals }) => refusals.tooManyOpen),
  },

  // Not even a challenge has a tick. Accept looks at its deadline.
  due: () => null,

  script: scriptOf,
  winner: (script) => endOf(script).winner,
  scorebook: TACTICS_BOOK,
  earnings: tacticsEarnings,

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function again(request: Request, replay: Replay, level?: TacticsLevel): Promise<Reply> {
  return challengeAgain(request, tactics, replay, (opponent) => start(request, opponent, level));
}

function start(request: Request, opponent: Person | null, level: TacticsLevel = 'normal'): Promise<Reply> {
  const state = (_: string, now: number): TacticsState => ({
    frame: opponent ? { kind: 'waiting', deadline: now + CHALLENGE_MS } : { kind: 'choosing' },
    bids: [],
    bots: opponent ? undefined : level,
    choseAt: [0, 0],
  });
  return challenge(request, tactics, opponent, state, level);
}
