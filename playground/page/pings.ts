// Draws the eye to pings that have not been seen: yours in this tab, and other people's in the header.
import { known, send, you } from './connection.ts';
import { byId, type Child, el } from './dom.ts';
import { jumpTo } from './links.ts';
import { isInView } from './scrolling.ts';

const pointer = byId('unseen-ping');

pointer.onclick = () => jumpTo(you()?.unseenPings[0] ?? '');

/** Tells the server which of your pings are on the screen, and points to the rest. */
export function showPings(): void {
  const yourself = you();
  if (!yourself) return;
  const seen = yourself.unseenPings.filter(isOnScreen);
  for (const messageId of seen) send({ type: 'seen', messageId });
  const count = yourself.unseenPings.length - seen.length;
  pointer.hidden = count === 0;
  pointer.textContent = `@ ${count}`;
  document.title = `${count > 0 ? `(${count}) ` : ''}${yourself.name} · Snapwar playground`;
}

export function showOthersPings(): void {
  const pinged = known.members.filter(({ id, unseenPings }) => id !== known.youId && unseenPings.length > 0);
  byId('others-pings').replaceChildren(pingCount(pinged.flatMap(({ unseenPings }) => unseenPings)));
  const names = pinged.map(({ name }) => name).join(', ');
  byId('open-people').ariaLabel = names ? `People. Pinged: ${names}` : 'People';
}

export function pingCount(messageIds: string[]): Child {
  return messageIds.length > 0
    ? el('span', { className: 'pings', title: 'Pings not yet seen' }, `@${messageIds.length}`)
    : '';
}

function isOnScreen(messageId: string): boolean {
  const text = document.querySelector(`#message-${messageId} .body`);
  return !document.hidden && text !== null && isInView(text);
}
