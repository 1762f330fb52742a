import type { Message } from './views/message.ts';

const EPHEMERAL = 64;

export interface Attachment {
  name: string;
  text: string;
}

/** The first response to an interaction. */
export interface Reply {
  type: 1 | 4 | 6 | 7;
  data?: Message & { flags?: number };
  files?: Attachment[];
}

export const PONG: Reply = { type: 1 };
export const ACKNOWLEDGE: Reply = { type: 6 };

export function post(data: Message): Reply {
  return { type: 4, data };
}

export function whisper(data: Message): Reply {
  return { type: 4, data: { ...data, flags: EPHEMERAL } };
}

/** Redraws the pressed message. */
export function update(data: Message): Reply {
  return { type: 7, data };
}

export function isPrivate({ flags = 0 }: { flags?: number }): boolean {
  return (flags & EPHEMERAL) !== 0;
}
