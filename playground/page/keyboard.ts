import { commandBox } from './command-box.ts';
import { shoutButton } from './scrolling.ts';

// A touch screen would answer the focus with a keyboard over the board.
const hasKeyboard = matchMedia('(pointer: fine)').matches;

export function listenToKeys(): void {
  document.onkeydown = document.onkeyup = onKey;
  // A clicked button gives the focus back, so that Space goes on shouting. A key's click has no `detail`.
  document.onclick = ({ detail, target }) => {
    if (detail > 0 && (target as Element).closest('button, a') && !isAsking()) restFocus();
  };
  restFocus();
}

function onKey(event: KeyboardEvent): void {
  if (isAsking() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === '/') commandBox.focus();
  const target = event.target as HTMLElement;
  const hasOwnUse = target === commandBox ? commandBox.value !== '' : target.matches('a, button:not(.shout)');
  if (event.key !== ' ' || hasOwnUse) return;
  const button = shoutButton();
  if (button || target === commandBox) event.preventDefault();
  if (event.type === 'keydown' && !event.repeat) button?.click();
}

function restFocus(): void {
  if (hasKeyboard) commandBox.focus();
  else if (document.activeElement !== commandBox) (document.activeElement as HTMLElement | null)?.blur();
}

function isAsking(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
