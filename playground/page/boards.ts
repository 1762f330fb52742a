// Finds the boards among the messages on the page, by their buttons.
import { byId } from './dom.ts';

const SHOUT = 'button.shout:enabled';
/** A lobby's button, and a challenge's. */
const INVITATION = '[data-action=join], [data-action=accept]';
/** The buttons of a board that the bot redraws every few seconds. */
const RUNNING = `${SHOUT}, [data-action=skip]`;
/** Several times the longest wait between two frames. */
const FROZEN_MS = 30_000;

export function allMessages(): HTMLElement[] {
  return [...byId('messages').querySelectorAll('article')];
}

export function shoutButton(board: HTMLElement | undefined): HTMLButtonElement | undefined {
  return board?.querySelector<HTMLButtonElement>(SHOUT) ?? undefined;
}

/**
 * The boards with a Snap! button, ending with the one that you last opened or pressed. A game that is moving
 * down the channel has two such messages, and its cards are on the one that was drawn last.
 */
export function liveBoards(): HTMLElement[] {
  const boards = sortedBy('drawnAt', allMessages().filter(shoutButton));
  const onePerGame = new Map(boards.map((board) => [shoutButton(board)?.dataset.game, board]));
  return sortedBy('usedAt', [...onePerGame.values()]);
}

export function isPublicBoard(message: HTMLElement): boolean {
  return message.matches('.public:has(.embed):has(.row)');
}

export function isInvitation(message: HTMLElement): boolean {
  return message.querySelector(INVITATION) !== null;
}

/**
 * Whether the bot should have redrawn this board long ago. After a long stop Discord no longer lets it, so the
 * board cannot say so itself, and only a press brings the bot a new token.
 */
export function isFrozen(board: HTMLElement, now: number): boolean {
  if (!isPublicBoard(board)) return false;
  if (board.querySelector(RUNNING)) return now > Date.parse(board.dataset.changed ?? '') + FROZEN_MS;
  const deadline = board.querySelector<HTMLTimeElement>('time.relative')?.dateTime;
  return isInvitation(board) && now > Date.parse(deadline ?? '') + FROZEN_MS;
}

function sortedBy(time: 'drawnAt' | 'usedAt', boards: HTMLElement[]): HTMLElement[] {
  return boards.toSorted((one, other) => Number(one.dataset[time] ?? 0) - Number(other.dataset[time] ?? 0));
}
