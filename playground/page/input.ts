import { liveBoards, shoutButton } from './boards.ts';
import { commandBox, isTyping } from './command-box.ts';
import { bringIntoView, playableBoard } from './scrolling.ts';

// A touch screen would answer the focus with a keyboard over the board.
const hasKeyboard = matchMedia('(pointer: fine)').matches;

/** The one button that the further clicks of a double click may press. */
let repeatable: Element | undefined;

export function listenToInput(): void {
  document.onkeydown = document.onkeyup = onKey;
  document.addEventListener('click', dropStrayClick, { capture: true });
  document.onclick = (event) => {
    if (clickedButton(event)) restFocus();
  };
  restFocus();
}

/** Once a click has been answered with a new message, a second would only ask for another. */
export function endDoubleClick(): void {
  repeatable = undefined;
}

/**
 * The bot can answer between the two halves of a double click, and the second would then press whatever had
 * come under the pointer. Quick clicks on one button that stays, such as Next or Snap!, all count.
 */
function dropStrayClick(event: MouseEvent): void {
  const button = clickedButton(event);
  if (event.detail === 1)
    repeatable = button?.matches('.rows *, #clock-steps *, #theme') ? button : undefined;
  else if (button && button !== repeatable) {
    event.stopPropagation();
    event.preventDefault();
    restFocus();
  }
}

/** `detail` counts a pointer's quick clicks, and is 0 when a key pressed the button. */
function clickedButton({ detail, target }: MouseEvent): Element | undefined {
  return (detail > 0 && (target as Element).closest('button, a')) || undefined;
}

function onKey(event: KeyboardEvent): void {
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === '/') commandBox.focus();
  const target = event.target as HTMLElement;
  const isNewPress = event.type === 'keydown' && !event.repeat;
  if (target === commandBox && isTyping()) return;
  if (event.key === 'ArrowRight' && isNewPress) passButton()?.click();
  if (event.key !== ' ' || target.matches('a, button:not(.shout)')) return;

  const live = liveBoards().at(-1);
  const playable = playableBoard();
  // With nothing to shout at, a space begins to put a refused command right.
  if (!playable && target === commandBox && commandBox.value !== '') return;
  if (live || target === commandBox) event.preventDefault();
  if (!isNewPress) return;
  if (playable) shoutButton(playable)?.click();
  else if (live) bringIntoView(live);
}

/** In a private game, Pass stands beside Snap! */
function passButton(): HTMLButtonElement | null | undefined {
  return playableBoard()?.querySelector<HTMLButtonElement>('.private .shout + button');
}

/** Takes the focus from a clicked button, so that Space goes on shouting. */
function restFocus(): void {
  if (isDialogOpen()) return;
  if (hasKeyboard) commandBox.focus();
  else if (document.activeElement !== commandBox) (document.activeElement as HTMLElement | null)?.blur();
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
