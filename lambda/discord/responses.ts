import { FLAG, RESPONSE } from './constants.ts';
import { type Button, type Message, notice } from './views/message.ts';

export interface Attachment {
  name: string;
  text: string;
}

/** The first response to an interaction. */
export interface Reply {
  type: (typeof RESPONSE)[keyof typeof RESPONSE];
  data?: Partial<Message>;
  files?: Attachment[];
}

export const PONG: Reply = { type: RESPONSE.pong };
export const ACKNOWLEDGE: Reply = { type: RESPONSE.acknowledge };

export function post(data: Message): Reply {
  return { type: RESPONSE.post, data };
}

export function whisper(data: Message): Reply {
  return { type: RESPONSE.post, data: { ...data, flags: FLAG.ephemeral } };
}

/** Redraws the pressed message. */
export function update(data: Message): Reply {
  return { type: RESPONSE.update, data };
}

/** Redraws the pressed message's buttons, and leaves the rest. */
export function updateButtons(buttons: Button[]): Reply {
  const { components, allowed_mentions } = notice('', buttons);
  return { type: RESPONSE.update, data: { components, allowed_mentions } };
}

export function isPrivate({ flags = 0 }: { flags?: number }): boolean {
  return (flags & FLAG.ephemeral) !== 0;
}
