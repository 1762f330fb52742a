import type { Message } from '../../standin/shapes.ts';
import { isFrozen } from './boards.ts';
import { isConnected, send, serverTime } from './connection.ts';
import { byId } from './dom.ts';
import { endDoubleClick } from './input.ts';
import { answersYou, MessageView } from './message-view.ts';
import { keepingPlace, pointToUnseen, setNotice } from './scrolling.ts';

const HOW_TO_RESUME = 'This board has stopped. Press any of its buttons to resume.';

const list = byId('messages');
const views = new Map<string, MessageView>();

export function showAll(messages: Message[]): void {
  const isFirstSight = views.size === 0;
  // The end of a press that was sent over the last connection will never be reported.
  for (const id of views.keys()) unlock(id);
  keepingPlace(() => {
    for (const id of views.keys()) if (!messages.some((message) => message.id === id)) drop(id);
    return messages.map(draw);
  }, isFirstSight);
}

export function show(message: Message): void {
  const isNew = !views.has(message.id);
  const isYours = answersYou(message);
  const isPlaying = keepingPlace(() => [draw(message)], isNew && isYours);
  if (!isNew) return;
  if (isYours) endDoubleClick();
  if (isPlaying && message.privateTo) dismissNotesAbove(message);
  pointToUnseen();
}

export function remove(id: string): void {
  keepingPlace(() => {
    drop(id);
    return [];
  });
}

export function unlock(id: string): void {
  views.get(id)?.setLocked(false);
}

export function markFrozenBoards(): void {
  for (const { element, hint } of views.values()) {
    setNotice(hint, isConnected() && isFrozen(element, serverTime()) ? HOW_TO_RESUME : '');
  }
}

function draw(message: Message): HTMLElement {
  const view = views.get(message.id) ?? new MessageView(message);
  views.set(message.id, view);
  view.show(message);
  if (!view.element.isConnected) list.append(view.element);
  return view.element;
}

function drop(id: string): void {
  const element = views.get(id)?.element;
  if (element?.contains(document.activeElement)) byId('scroller').focus();
  element?.remove();
  views.delete(id);
}

/** Under a live board there is room for one short reply, so the newest takes the place of those just before it. */
function dismissNotesAbove(newest: Message): void {
  for (const { message } of [...views.values()].reverse()) {
    if (message === newest) continue;
    const extras = message.embeds.length + message.components.length + message.attachments.length;
    if (!message.privateTo || extras > 0) return;
    send({ type: 'dismiss', messageId: message.id });
    remove(message.id);
  }
}
