import type { Refused } from '../referee/change.ts';
import type { Ports } from '../referee/ports.ts';
import type { DiscordApi } from './api.ts';
import type { CardEmojis } from './card-emojis.ts';
import type { Context } from './interaction.ts';
import { linesFor } from './languages/catalogue.ts';
import type { Lines } from './languages/en.ts';
import { ACKNOWLEDGE, type Reply, whisper } from './responses.ts';
import type { ShownKind } from './shown-kind.ts';
import { countdown, linkTo, notice } from './views/message.ts';

export interface AnswerSettings {
  api: DiscordApi;
  emojis: CardEmojis;
  privacyPolicyUrl?: string;
  /** With any, the bot plays only in these servers. */
  allowedServers?: string[];
  newSeed(): string;
}

/** One interaction, and everything that answering it needs. */
export interface Request extends AnswerSettings, Context {
  kinds: readonly ShownKind[];
  ports: Ports;
  /** In the caller's own language. */
  lines: Lines;
}

export type OnButton = (request: Request, game: string, page: number) => Promise<Reply>;

export function tell(text: string): Reply {
  return whisper(notice(text));
}

export function refuse({ lines }: Request, refusal: keyof Lines['refusals']): Reply {
  return tell(lines.refusals[refusal]);
}

/** Says why a game refused, with what the caller needs to know of it. */
export function explain(request: Request, { refusal, game }: Refused): Reply {
  const { replies } = request.lines;
  if (refusal === 'running') return request.caller.button ? ACKNOWLEDGE : tell(replies.resumed);
  if (refusal !== 'silenced' && refusal !== 'unreachable') return refuse(request, refusal);
  if (!game) return refuse(request, 'over');
  if (refusal === 'silenced') return tell(replies.silenced(countdown(game.schedule.backOffUntil)));
  // The button is named as the board shows it.
  const { buttons } = linesFor(game.place.locale);
  return tell(
    replies.pressOnBoard(game.frame.kind === 'paused' ? buttons.resume : buttons.snap, linkTo(game)),
  );
}
