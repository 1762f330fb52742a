import type { Caller } from '../referee/caller.ts';
import type { Ports } from '../referee/ports.ts';
import type { DiscordApi } from './api.ts';
import type { CardEmojis } from './card-emojis.ts';
import type { Lines } from './languages/en.ts';
import { type Reply, whisper } from './responses.ts';
import { notice } from './views/message.ts';

export interface BotSettings {
  publicKey: string;
  api: DiscordApi;
  emojis: CardEmojis;
  privacyPolicyUrl?: string;
  newSeed(): string;
}

/** Everything at hand while one interaction is answered. */
export interface Desk extends BotSettings {
  ports: Ports;
  caller: Caller;
  /** In the caller's own language. */
  lines: Lines;
  repliesArePrivate: boolean;
}

export type OnButton = (desk: Desk, game: string, page: number) => Promise<Reply>;

export function tell(text: string): Reply {
  return whisper(notice(text));
}

export function refuse({ lines }: Desk, refusal: keyof Lines['refusals']): Reply {
  return tell(lines.refusals[refusal]);
}
