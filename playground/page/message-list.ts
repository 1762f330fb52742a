import type { Message } from '../../standin/shapes.ts';
import { known, send } from './connection.ts';
import { byId } from './dom.ts';
import { MessageView } from './message-view.ts';
import { keepingPlace, pointToUnseen } from './scrolling.ts';

const list = byId('messages');
const views = new Map<string, MessageView>();

export function showAll(messages: Message[]): void {
  const isFirstSight = views.size === 0;
  keepingPlace(() => {
    for (const id of views.keys()) if (!messages.some((message) => message.id === id)) drop(id);
    return messages.map(draw);
  }, isFirstSight);
}

export function show(message: Message): void {
  const isNew = !views.has(message.id);
  const isYours = message.interaction_metadata.user.id === known.youId;
  const isPlaying = keepingPlace(() => [draw(message)], isNew && isYours);
  if (!isNew) return;
  if (isPlaying && message.privateTo) dismissNotesAbove(message);
  pointToUnseen();
}

export function remove(id: string): void {
  keepingPlace(() => {
    drop(id);
    return [];
  });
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
