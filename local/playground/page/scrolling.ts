import { byId } from './dom.ts';

/** Kept clear under the Snap! button, for a private reply. */
const ROOM_PX = 110;
const NEAR_END_PX = 60;

const scroller = byId('scroller');
const scrolled = byId('scrolled');
const slack = byId('slack');
const unseen = byId('unseen');

unseen.onclick = scrollToEnd;
scroller.onscroll = () => {
  if (isAtEnd()) unseen.hidden = true;
};

export function shoutButton(): HTMLButtonElement | undefined {
  return [...scroller.querySelectorAll<HTMLButtonElement>('button.shout:enabled')].at(-1);
}

/**
 * Makes a change to the messages. A Snap! button that is in view stays exactly where it is, and then this
 * returns true. Otherwise the view follows the end of the channel, if it was there or is told to.
 */
export function keepingPlace(change: () => void, mustFollow = false): boolean {
  const held = shoutButton();
  const heldAt = held && isInView(held) ? held.getBoundingClientRect().top : undefined;
  const wasWhole = held && showsBoardTop(held);
  const follows = mustFollow || isAtEnd();
  change();
  const button = shoutButton();
  if (button && button === held && heldAt !== undefined) {
    scrollBy(button.getBoundingClientRect().top - heldAt);
    // In a short window, the first flip can outgrow the room that "Get ready" left above the button.
    if (wasWhole && !showsBoardTop(button)) frame(button);
    return true;
  }
  if (button && button !== held && (follows || heldAt !== undefined || isInView(button))) frame(button);
  else if (follows) scrollToEnd();
  return false;
}

/** Says that the newest message is out of sight, if it is. */
export function pointToUnseen(): void {
  unseen.hidden = isAtEnd();
}

function scrollToEnd(): void {
  scrollBy(belowView());
  unseen.hidden = true;
}

function isAtEnd(): boolean {
  return belowView() < NEAR_END_PX;
}

/** Shows the whole board, and as much room under it as is left. */
function frame(button: HTMLElement): void {
  const board = boardBox(button);
  const room = Math.min(ROOM_PX, Math.max(0, scroller.clientHeight - board.height));
  scrollBy(board.bottom + room - scroller.getBoundingClientRect().bottom);
}

/** Scrolls even past the last message, by adding slack under it. */
function scrollBy(pixels: number): void {
  const top = scroller.scrollTop + pixels;
  slack.style.height = `${Math.max(0, Math.ceil(pixels - belowView()))}px`;
  scroller.scrollTop = top;
}

function belowView(): number {
  return scrolled.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
}

function boardBox(button: HTMLElement): DOMRect {
  return (button.closest('article') as HTMLElement).getBoundingClientRect();
}

function showsBoardTop(button: HTMLElement): boolean {
  return boardBox(button).top > scroller.getBoundingClientRect().top - 1;
}

function isInView(element: HTMLElement): boolean {
  const [box, view] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return box.bottom > view.top && box.top < view.bottom;
}
