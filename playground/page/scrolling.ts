import { byId } from './dom.ts';
import { fitBoards } from './fitting.ts';

/** Kept clear under a board, for a private reply. */
const ROOM_PX = 110;
const NEAR_END_PX = 60;
const SHOUT = 'button.shout:enabled';

const scroller = byId('scroller');
const scrolled = byId('scrolled');
const slack = byId('slack');
const unseen = byId('unseen');

/** Where the reader was when the view last moved, since a resize is heard of only afterwards. */
let lastPlace = currentPlace();

unseen.onclick = () => scrollToEnd();
scroller.onscroll = notePlace;
window.onresize = () => {
  fitBoards(boards(), scroller.clientHeight);
  if (lastPlace.held) frame(lastPlace.held);
  else if (lastPlace.isAtEnd) scrollToEnd();
  notePlace();
};

export function shoutButton(): HTMLButtonElement | undefined {
  return liveBoard()?.querySelector<HTMLButtonElement>(SHOUT) ?? undefined;
}

/**
 * Makes a change to the messages, which returns those that it drew. A Snap! button that is in view stays
 * exactly where it is, and then this returns true. Otherwise the view goes to a new message of `yours`, or
 * follows the end of the channel if it was there.
 */
export function keepingPlace(change: () => HTMLElement[], isYours = false): boolean {
  const [wasLive, { held, isAtEnd }] = [liveBoard(), currentPlace()];
  const anchor = held?.querySelector(SHOUT) ?? [...scroller.querySelectorAll('article')].find(isInView);
  const anchorTop = anchor?.getBoundingClientRect().top ?? 0;
  const follows = isYours || isAtEnd || !scroller.querySelector('article');
  const wasWhole = held && isWhole(held);

  const drawn = change();
  fitBoards(drawn.filter(isBoard), scroller.clientHeight);
  if (anchor?.isConnected) scrollBy(anchor.getBoundingClientRect().top - anchorTop);

  const live = liveBoard();
  const yours = isYours ? drawn.at(-1) : undefined;
  const yourNewGame = yours && isBoard(yours) && !yours.querySelector(SHOUT) ? yours : undefined;
  const stays = held !== undefined && live === held && !yourNewGame;
  if (yourNewGame) frame(yourNewGame);
  else if (stays) {
    // In a short window, a frame can outgrow the room that the one before left around the button.
    if (wasWhole && !isWhole(held)) frame(held);
  } else if (held) frame(live ?? lobbyAfter(held) ?? held);
  else if (live && live !== wasLive && (follows || isInView(live))) frame(live);
  else if (follows && drawn.length > 0) scrollToEnd(yours);
  notePlace();
  return stays;
}

/** Says that the newest message is out of sight, if it is. */
export function pointToUnseen(): void {
  unseen.hidden = isAtEnd();
}

/** A board that is moving down the channel has two Snap! buttons. The cards are on the one last edited. */
function liveBoard(): HTMLElement | undefined {
  return boards()
    .filter((board) => board.querySelector(SHOUT))
    .sort((one, other) => Number(one.dataset.editedAt) - Number(other.dataset.editedAt))
    .at(-1);
}

function lobbyAfter(board: HTMLElement): HTMLElement | undefined {
  const all = [...scroller.querySelectorAll('article')];
  return all.slice(all.indexOf(board) + 1).findLast((one) => one.querySelector('[data-action=join]'));
}

function boards(): HTMLElement[] {
  return [...scroller.querySelectorAll('article')].filter(isBoard);
}

function isBoard(message: HTMLElement): boolean {
  return message.matches('.public:has(.embed):has(.row)');
}

function currentPlace(): { held?: HTMLElement; isAtEnd: boolean } {
  const button = shoutButton();
  return { held: button && isInView(button) ? liveBoard() : undefined, isAtEnd: isAtEnd() };
}

function notePlace(): void {
  lastPlace = currentPlace();
  if (lastPlace.isAtEnd) unseen.hidden = true;
}

/** Stops short at the top of `toRead`, if that is taller than the view. */
function scrollToEnd(toRead?: HTMLElement): void {
  const toTop = toRead ? toRead.getBoundingClientRect().top - view().top : Infinity;
  scrollBy(Math.min(belowView(), toTop));
  unseen.hidden = true;
}

function isAtEnd(): boolean {
  return belowView() < NEAR_END_PX;
}

/** Shows the whole board, and as much room under it as is left. */
function frame(board: HTMLElement): void {
  if (!board.isConnected) return;
  const { height, bottom } = board.getBoundingClientRect();
  const room = Math.min(ROOM_PX, Math.max(0, scroller.clientHeight - height));
  scrollBy(bottom + room - view().bottom);
}

/** Scrolls even past the last message, by adding slack under it. */
function scrollBy(pixels: number): void {
  const top = scroller.scrollTop + pixels;
  slack.style.height = `${Math.max(0, Math.ceil(pixels - belowView()))}px`;
  scroller.scrollTop = top;
}

function view(): DOMRect {
  return scroller.getBoundingClientRect();
}

function belowView(): number {
  return scrolled.getBoundingClientRect().bottom - view().bottom;
}

function isWhole(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top > view().top - 1 && bottom < view().bottom + 1;
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > view().top && top < view().bottom;
}
