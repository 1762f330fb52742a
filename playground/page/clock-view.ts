import { CLOCK_STEPS } from '../protocol.ts';
import { send, serverTime } from './connection.ts';
import { byId, el } from './dom.ts';

const dialog = byId<HTMLDialogElement>('clock');
const steps = Object.entries(CLOCK_STEPS).map(([label, ms]) =>
  el(
    'button',
    { type: 'button', className: 'primary', onclick: () => send({ type: 'moveClock', ms }) },
    `+ ${label}`,
  ),
);
let isMoving = false;

byId('clock-steps').append(...steps);
byId('open-clock').onclick = () => dialog.showModal();

export function setClockMoving(moving: boolean): void {
  isMoving = moving;
  showTime();
}

export function showTime(): void {
  const time = new Date(serverTime()).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const text = isMoving ? 'Time is passing…' : time;
  if (byId('time').textContent !== text) byId('time').textContent = text;
}
