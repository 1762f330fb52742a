import type { Message } from './views/message.ts';

const EPHEMERAL = 64;

export interface Attachment {
  name: string;
  text: string;
}

/** A first response. */
export interface Response {
  type: 1 | 4 | 6 | 7;
  data?: Message & { flags?: number };
  files?: Attachment[];
}

export const PONG: Response = { type: 1 };
export const ACKNOWLEDGE: Response = { type: 6 };

export function post(data: Message): Response {
  return { type: 4, data };
}

export function whisper(data: Message): Response {
  return { type: 4, data: { ...data, flags: EPHEMERAL } };
}

/** Redraws the pressed message. */
export function update(data: Message): Response {
  return { type: 7, data };
}

export function isPrivate({ flags = 0 }: { flags?: number }): boolean {
  return (flags & EPHEMERAL) !== 0;
}
