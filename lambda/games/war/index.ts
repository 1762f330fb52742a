import * as v from 'valibot';
import { dealWar } from '../../../core/games/war.ts';
import { buttonType, move, onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import { answerOnBoard, play } from '../../discord/moves.ts';
import { type Reply, type Request, update } from '../../discord/request.ts';
import type { GameKind, Move, Scorebook } from '../../door/index.ts';
import { button, notice } from '../../drawing/message.ts';
import { RESULTS, type Results, withResult } from '../../kit/scoring/results.ts';
import {
  challenge,
  challengeAgain,
  challengeMoves,
  challengeNamed,
  forPlayers,
  OPPONENT,
} from '../../kit/seating/challenge.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { lazy } from '../../lazy.ts';
import { earliestShowing, isUnaimed, type Person } from '../../referee/game.ts';
import { earning, totalsOf } from '../../referee/stats.ts';
import { RESUME, RUNNING_GAMES, resume } from '../parts/pauses.ts';
import { battlesOf, nextWarFrame, SKIP, stored, type WarScript, type WarState, warDue } from './frames.ts';
import type { WarLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';

const CHALLENGE_MS = 120_000;
const COMPUTER = buttonType('computer');

const WAR_BOOK: Scorebook<Results> = {
  name: 'war',
  totals: RESULTS,
  standing: v.object({}),
  entries: () => ({}),
  async fields({ locale }, stats) {
    const { won, lost, drawn } = totalsOf(WAR_BOOK, stats);
    return [{ name: '/war', value: (await linesIn(LINES, locale)).stats.war(won, lost, drawn) }];
  },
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
        (request, { opponent }) =>
          challengeNamed(request, opponent, COMPUTER.id(request.caller.id), (person) =>
            start(request, person),
          ),
      ),
      mode: { name: 'auto', description: say(({ commands }) => commands.auto) },
    },
  ],
  moves: [
    ...challengeMoves<WarState>((game) => {
      game.state.frame = { kind: 'ready' };
    }),
    move(
      RESUME,
      forPlayers((game, { now }) => resume(game, now)),
    ),
  ],
  buttons: [onButton(SKIP, pressSkip), onButton(COMPUTER, (request) => start(request, null))],
  rematch: (request, replay) => challengeAgain(request, war, replay, (opponent) => start(request, opponent)),
  quota: RUNNING_GAMES,

  due: warDue,
  whenDue: (game, _, { clock }) => nextWarFrame(game, clock.now()),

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

function start(request: Request, opponent: Person | null): Promise<Reply> {
  return challenge(
    request,
    war,
    opponent,
    (seed, now): WarState => ({
      frame: opponent ? { kind: 'waiting', deadline: now + CHALLENGE_MS } : { kind: 'ready' },
      play: dealWar(seed),
    }),
  );
}

async function pressSkip(request: Request, id: string): Promise<Reply> {
  let hasSkipped = false;
  const skip: Move<WarState> = (game, { caller }) => {
    const { kind } = game.state.frame;
    if (kind === 'waiting') return 'staleButton';
    // On "Get ready", this button has just taken the place of Accept or Resume.
    if (kind === 'ready' && isUnaimed(caller, earliestShowing(game))) return 'ignored';
    game.ending = { kind: 'final' };
    hasSkipped = true;
  };
  const result = await play(request, war, id, 'board', forPlayers(skip));
  if (!hasSkipped || 'refusal' in result || result.wasWaiting) return answerOnBoard(request, id, result);
  // The dealer draws the final frame with its next tick, so the button gives a sign meanwhile.
  const { buttons } = await linesIn(LINES, result.game.venue.locale);
  const { components, allowed_mentions } = notice('', [button(buttons.ending, SKIP.id(id))]);
  return update({ components, allowed_mentions });
}
