import type { Caller } from '../referee/caller.ts';
import type { Ports } from '../referee/ports.ts';
import type { DiscordApi } from './api.ts';
import type { CardEmojis } from './card-emojis.ts';
import type { Lines } from './languages/en.ts';
import { type Reply, whisper } from './responses.ts';
import type { ShownKind } from './shown-kind.ts';
import { notice } from './views/message.ts';

export interface AnswerSettings {
  api: DiscordApi;
  emojis: CardEmojis;
  privacyPolicyUrl?: string;
  newSeed(): string;
}

/** One interaction, and everything that answering it needs. */
export interface Request extends AnswerSettings {
  kinds: readonly ShownKind[];
  ports: Ports;
  caller: Caller;
  /** In the caller's own language. */
  lines: Lines;
  repliesArePrivate: boolean;
}

export type OnButton = (request: Request, game: string, page: number) => Promise<Reply>;

export function tell(text: string): Reply {
  return whisper(notice(text));
}

export function refuse({ lines }: Request, refusal: keyof Lines['refusals']): Reply {
  return tell(lines.refusals[refusal]);
}
