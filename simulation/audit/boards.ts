import type { Board } from '../chronicle.ts';
import type { Evening } from '../evening.ts';
import { buttonId, looksAlive, titleOf } from '../screen.ts';
import { anyone, pressAnything } from '../whims.ts';

const QUIET_WITHIN_MS = 30 * 60_000;
/** A game that nobody is pressing in pauses again every five minutes. */
const MAX_RESUMES = 5;

/**
 * In calm weather every board comes to show its outcome. One that Discord kept the bot from drawing may need a
 * press, on any of its buttons. Returns how many did.
 */
export async function settleBoards(evening: Evening): Promise<number> {
  const { world, witness, chronicle } = evening;
  const { clock } = world;
  const isAlive = ({ isDeleted, message }: Board): boolean => !isDeleted && looksAlive(message);
  const isPaused = ({ message }: Board): boolean => buttonId(message, 'Resume') !== undefined;
  const untilQuiet = async (): Promise<void> =>
    witness.expect(await clock.runUntil(() => clock.isIdle, QUIET_WITHIN_MS), 'a chain of ticks never ended');
  async function nudge(board: Board): Promise<void> {
    await clock.finish(pressAnything(evening, anyone(evening), board));
    await untilQuiet();
  }

  await untilQuiet();
  const stale = [...chronicle.boards.values()].filter((board) => isAlive(board) && !isPaused(board));
  for (const board of stale)
    witness.expect(hasExcuse(evening, board), `${describe(board)} though Discord was answering`);

  for (const board of [...chronicle.boards.values()].reverse()) {
    if (isAlive(board)) await nudge(board);
    for (let resumes = 0; resumes < MAX_RESUMES && isAlive(board) && isPaused(board); resumes++)
      await nudge(board);
    witness.expect(!isAlive(board), `${describe(board)} after a press`);
  }
  for (const message of chronicle.hiddenBoards.values()) {
    const isExcused = (chronicle.hinderedAt.get(message.channel_id) ?? 0) >= Date.parse(message.timestamp);
    witness.expect(isExcused, `a private message is stuck on "${titleOf(message)}"`);
  }
  return stale.length;
}

/** A second board is what is left of a move, and the bot cannot always know of it. */
function hasExcuse({ chronicle }: Evening, { game, message, drawnAt }: Board): boolean {
  const boards = chronicle.stories.get(game)?.boards ?? [];
  return boards.length > 1 || (chronicle.hinderedAt.get(message.channel_id) ?? 0) >= drawnAt;
}

function describe({ game, message }: Board): string {
  return `game ${game.slice(-4)}: a board is stuck on "${titleOf(message)}"`;
}
