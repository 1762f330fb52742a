import * as v from 'valibot';
import type { CardEmojis } from '../drawing/card-emojis.ts';
import { isSameFrame, type Message } from '../drawing/message.ts';
import { withDeadline } from '../referee/clock.ts';
import type { LiveGame, Token } from '../referee/game.ts';
import {
  BOARD_TIMEOUT_MS,
  type Board,
  type BoardFailure,
  type BoardSeen,
  type Ports,
} from '../referee/ports.ts';
import { callDiscord, type DiscordApi, failureCause, faultyFields, retryAfterMs } from './api.ts';
import { ERROR, FLAG } from './constants.ts';
import { boardView, retiredView } from './views/board.ts';

const PROBLEMS = new Map<unknown, BoardFailure['problem']>([
  [ERROR.unknownChannel, 'deleted'],
  [ERROR.unknownMessage, 'deleted'],
  [ERROR.unknownWebhook, 'unknown token'],
  [ERROR.invalidToken, 'dead token'],
  [ERROR.autoMod, 'blocked'],
]);

const sentMessage = v.object({
  id: v.string(),
  edited_timestamp: v.nullish(v.string()),
  flags: v.optional(v.number(), 0),
  embeds: v.optional(
    v.array(v.object({ title: v.nullish(v.string()), description: v.nullish(v.string()) })),
    [],
  ),
});
const errorBody = v.fallback(
  v.object({
    code: v.optional(v.number()),
    errors: v.optional(v.unknown()),
  }),
  {},
);

/** Reads and edits a game's message through interaction tokens, so the bot needs no secret. */
export function discordBoard(
  api: DiscordApi,
  emojis: CardEmojis,
  { clock, monitor }: Pick<Ports, 'clock' | 'monitor'>,
  deadline: AbortSignal,
): Board {
  async function call(
    game: LiveGame,
    token: Token,
    view: Message,
    method: 'GET' | 'PATCH',
  ): ReturnType<Board['draw']> {
    const path = `/webhooks/${game.venue.application}/${encodeURIComponent(token.value)}/messages/@original`;
    const body = method === 'PATCH' ? view : undefined;
    let cause: string | undefined;
    const answer = await withDeadline(clock, BOARD_TIMEOUT_MS, (timeout) =>
      callDiscord(api, { method, path, body, signal: AbortSignal.any([timeout, deadline]) }),
    ).catch((error: Error) => {
      cause = failureCause(error);
      return null;
    });
    const sent = v.safeParse(sentMessage, answer?.json);
    if (answer?.status === 200 && sent.success) return seen(sent.output, view);

    const { code, errors } = v.parse(errorBody, answer?.json);
    monitor.log('warn', 'Discord call failed', {
      game: game.id,
      method,
      status: answer?.status,
      code,
      fields: errors ? faultyFields(errors) : undefined,
      cause,
    });
    monitor.measure('DiscordErrors', 1);
    if (answer?.status === 429) return { ok: false, problem: 'rate limit', retryMs: retryAfterMs(answer) };
    return { ok: false, problem: PROBLEMS.get(code) ?? (answer?.status === 401 ? 'dead token' : 'other') };
  }

  return {
    look: async (game, token, replay) => call(game, token, await boardView(emojis, game, replay), 'GET'),
    draw: async (game, token, replay) => call(game, token, await boardView(emojis, game, replay), 'PATCH'),
    async retire(game, token, why) {
      await call(game, token, await retiredView(game, why), 'PATCH');
    },
  };
}

function seen(sent: v.InferOutput<typeof sentMessage>, view: Message): BoardSeen {
  const editedAt = Date.parse(sent.edited_timestamp ?? '') || null;
  return { ok: true, message: sent.id, editedAt, shows: shownBy(sent, view) };
}

function shownBy(sent: v.InferOutput<typeof sentMessage>, view: Message): BoardSeen['shows'] {
  const [embed] = sent.embeds;
  if (!embed) return sent.flags & FLAG.suppressEmbeds ? 'another frame' : 'notice';
  if (sent.flags & FLAG.ephemeral) return 'private board';
  return isSameFrame(embed, view) ? 'this frame' : 'another frame';
}
