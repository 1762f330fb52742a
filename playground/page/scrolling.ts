import { allMessages, isInvitation, isPublicBoard, liveBoards, shoutButton } from './boards.ts';
import { byId } from './dom.ts';

/** Kept clear under a board, for a private reply. */
const ROOM_PX = 110;
const NEAR_END_PX = 60;

const scroller = byId('scroller');
const scrolled = byId('scrolled');
const slack = byId('slack');
const unseen = byId('unseen');

interface ScrollPosition {
  /** The live board whose Snap! button is in view. */
  watched?: HTMLElement;
  isAtEnd: boolean;
}

/** A resize is reported only after it has moved things, so the place from before it is kept here. */
let lastPlace = currentPlace();

unseen.onclick = () => scrollToEnd(allMessages().at(-1));
scroller.onscroll = notePlace;
window.onresize = () => {
  if (lastPlace.watched) bringIntoView(lastPlace.watched);
  else if (lastPlace.isAtEnd) scrollToEnd();
  notePlace();
};

/** The live board whose button and cards are both in view, or as much of it as the window can hold. */
export function playableBoard(): HTMLElement | undefined {
  return liveBoards().findLast((board) => {
    const button = shoutButton(board) as HTMLElement;
    const cards = board.querySelector('.heading') ?? board.querySelector('.description') ?? button;
    const fillsView = view().bottom - board.getBoundingClientRect().bottom < NEAR_END_PX;
    return isWhole(button) && (isWhole(cards) || fillsView);
  });
}

/**
 * Makes a change to the page, and then chooses what to show. `change` returns the messages that it drew, and
 * `isYours` says that the last of them is new, and answers something that you did. Returns whether you are
 * still watching the same live board.
 */
export function keepingPlace(change: () => HTMLElement[], isYours = false): boolean {
  const { watched, isAtEnd } = currentPlace();
  const wereLive = liveBoards();
  const yourInvitations = allMessages().filter((message) => message.dataset.usedAt && isInvitation(message));
  const followsEnd = isAtEnd || allMessages().length === 0;
  const anchor = shoutButton(watched) ?? allMessages().find(isInView);
  const anchorTop = anchor?.getBoundingClientRect().top ?? 0;
  const height = scroller.clientHeight;
  const wholeParts = [watched, shoutButton(watched)].flatMap((part) => (part && isWhole(part) ? part : []));

  const drawn = change();
  if (anchor?.isConnected) scrollBy(anchor.getBoundingClientRect().top - anchorTop);

  const yours = isYours ? drawn.at(-1) : undefined;
  const live = liveBoards().findLast((board) => board === watched || !wereLive.includes(board));
  const begun = yourInvitations.find((board) => isPublicBoard(board) && !isInvitation(board));
  let stays = false;
  if (yours && isPublicBoard(yours) && !shoutButton(yours)) bringIntoView(yours);
  else if (live && live !== watched) bringIntoView(live);
  // A private game waits for its player, so only a public one keeps the view from going to a reply.
  else if (yours && !live?.matches('.public')) scrollToEnd(yours);
  else if (live) {
    stays = true;
    // A taller frame, or a notice under the channel, can push part of the board out of a short window.
    const isPushedOut = !wholeParts.every(isWhole);
    const hasRoomAgain = scroller.clientHeight > height && !isWhole(live);
    if (isPushedOut || hasRoomAgain) bringIntoView(live);
  } else if (watched) bringIntoView(invitationAfter(watched) ?? watched);
  else if (begun) bringIntoView(begun);
  else if (belowView() > 0 && (drawn.length > 0 ? followsEnd : isAtEnd))
    scrollToEnd(drawn.findLast(startsInOrBelowView));
  notePlace();
  return stays;
}

/** Notices take their room from the channel, so that they cover nothing. */
export function setNotice(notice: HTMLElement, text: string): void {
  if (notice.textContent === text) return;
  keepingPlace(() => {
    notice.textContent = text;
    return [];
  });
}

/** Says that the newest message is out of sight, if it is. */
export function pointToUnseen(): void {
  unseen.hidden = isAtEnd();
}

/**
 * Shows a message with some room under it. One that is taller than the window is shown from its top, unless
 * that would hide a Snap! button.
 */
export function bringIntoView(board: HTMLElement): void {
  if (!board.isConnected) return;
  const { height, top, bottom } = board.getBoundingClientRect();
  const room = Math.min(ROOM_PX, Math.max(0, scroller.clientHeight - height));
  const toBottom = bottom + room - view().bottom;
  scrollBy(shoutButton(board) ? toBottom : Math.min(toBottom, top - view().top));
}

function invitationAfter(board: HTMLElement): HTMLElement | undefined {
  const all = allMessages();
  return all.slice(all.indexOf(board) + 1).findLast(isInvitation);
}

function currentPlace(): ScrollPosition {
  const watched = liveBoards().findLast((board) => isInView(shoutButton(board) as HTMLElement));
  return { watched, isAtEnd: isAtEnd() };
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

function startsInOrBelowView(element: Element): boolean {
  return element.getBoundingClientRect().top > view().top - 1;
}

export function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > view().top && top < view().bottom;
}
