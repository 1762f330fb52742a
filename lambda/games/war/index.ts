import * as v from 'valibot';
import { dealWar } from '../../../core/games/war.ts';
import { buttonType, move, onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import { STYLE } from '../../discord/constants.ts';
import type { NamedUser } from '../../discord/interaction.ts';
import { linesIn } from '../../discord/languages/catalogue.ts';
import { answerOnBoard, play } from '../../discord/moves.ts';
import { type Reply, type Request, update, whisper } from '../../discord/request.ts';
import { button, notice } from '../../discord/views/message.ts';
import type { GameKind, Move, Scorebook } from '../../game-kind.ts';
import { lazy } from '../../lazy.ts';
import { earliestShowing, isUnaimed, type Person } from '../../referee/game.ts';
import { earning, totalsOf } from '../../referee/stats.ts';
import { countFromZero } from '../../store/items.ts';
import { challenge, challengeAgain, challengeMoves, forPlayers } from '../parts/challenge.ts';
import { RESUME, RUNNING_GAMES, resume } from '../parts/pauses.ts';
import { battlesOf, nextWarFrame, SKIP, stored, type WarScript, type WarState, warDue } from './frames.ts';
import type { WarLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';

const CHALLENGE_MS = 120_000;
const COMPUTER = buttonType('computer');

const WAR_BOOK: Scorebook<Record<'won' | 'lost' | 'drawn', number>> = {
  name: 'war',
  totals: v.object({ won: countFromZero, lost: countFromZero, drawn: countFromZero }),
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
    command(
      'war',
      say(({ commands }) => commands.war),
      {
        opponent: { allowed: 'user', description: say(({ commands }) => commands.opponent), required: true },
      },
      (request, { opponent }) => challengeNamed(request, opponent),
    ),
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
  rematch: (request, replay) => challengeAgain(request, replay, (opponent) => start(request, opponent)),
  quota: RUNNING_GAMES,

  due: warDue,
  whenDue: (game, _, { clock }) => nextWarFrame(game, clock.now()),

  script: ({ seed }) => ({ seed }),
  scorebook: WAR_BOOK,
  earnings({ users, seed }) {
    const winner = battlesOf(seed).at(-1)?.winner;
    return users.map((_, seat) => {
      const result = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
      return earning(WAR_BOOK, { totals: (before) => ({ ...before, [result]: before[result] + 1 }) });
    });
  },

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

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

async function challengeNamed(request: Request, { id, name, isBot }: NamedUser): Promise<Reply> {
  const { caller, locale } = request;
  if (id === caller.venue.application) return start(request, null);
  if (id !== caller.person.id && !isBot) return start(request, { id, name });
  // Where the bot is not a member, nobody can name it as their opponent, so a button offers it.
  const { refusals, buttons } = await linesIn(LINES, locale);
  const offer = button(buttons.computer, COMPUTER.id(caller.id), STYLE.primary);
  return whisper(notice(isBot ? refusals.botChallenge : refusals.selfChallenge, [offer]));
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
