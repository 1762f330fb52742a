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
import {
  type ApiAnswer,
  type Call,
  callDiscord,
  type DiscordApi,
  failureCause,
  faultyFields,
  retryAfterMs,
} from './api.ts';
import { ERROR, FLAG } from './constants.ts';
import { parseButtonId } from './interaction.ts';
import { firstButtonOf, sentRows } from './sent-buttons.ts';
import { boardView, retiredView } from './views/board.ts';
import { noticeView } from './views/turns.ts';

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
  components: sentRows,
});
type Sent = v.InferOutput<typeof sentMessage>;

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
  /** Gives the message that Discord answered with. A failure is logged. */
  async function call(
    game: LiveGame,
    token: Token,
    method: Call['method'],
    route: string,
    body?: Message,
  ): Promise<Sent | BoardFailure> {
    const path = `/webhooks/${game.venue.application}/${encodeURIComponent(token.value)}${route}`;
    let cause: string | undefined;
    const answer = await send({ method, path, body }).catch((error: Error) => {
      cause = failureCause(error);
      return null;
    });
    const sent = v.safeParse(sentMessage, answer?.status === 204 ? { id: '' } : answer?.json);
    if (answer && answer.status < 300 && sent.success) return sent.output;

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
    const isRefused = answer && answer.status >= 400 && answer.status < 500;
    const otherwise = isRefused ? (answer.status === 401 ? 'dead token' : 'other') : 'unanswered';
    return { ok: false, problem: PROBLEMS.get(code) ?? otherwise };
  }

  function send(request: Omit<Call, 'signal'>): Promise<ApiAnswer> {
    return withDeadline(clock, BOARD_TIMEOUT_MS, (timeout) =>
      callDiscord(api, { ...request, signal: AbortSignal.any([timeout, deadline]) }),
    );
  }

  async function onBoard(
    game: LiveGame,
    token: Token,
    view: Message,
    method: 'GET' | 'PATCH',
  ): ReturnType<Board['draw']> {
    const sent = await call(
      game,
      token,
      method,
      '/messages/@original',
      method === 'PATCH' ? view : undefined,
    );
    return 'problem' in sent ? sent : seen(sent, game, view);
  }

  return {
    look: async (game, token, replay) => onBoard(game, token, await boardView(emojis, game, replay), 'GET'),
    draw: async (game, token, replay) => onBoard(game, token, await boardView(emojis, game, replay), 'PATCH'),
    async retire(game, token, why) {
      await onBoard(game, token, await retiredView(game, why), 'PATCH');
    },
    async notify(game, token, seats, claimFrom) {
      const sent = await call(game, token, 'POST', '', await noticeView(game, seats, claimFrom));
      return 'problem' in sent
        ? sent
        : { ok: true, message: sent.id, isPrivate: (sent.flags & FLAG.ephemeral) !== 0 };
    },
    async removeNotice(game, { token, message }) {
      await call(game, token, 'DELETE', `/messages/${message}`);
    },
    // This route needs no token.
    isReachable: () =>
      send({ method: 'GET', path: '/gateway' }).then(
        ({ status }) => status === 200,
        () => false,
      ),
  };
}

function seen(sent: Sent, game: LiveGame, view: Message): BoardSeen {
  const editedAt = Date.parse(sent.edited_timestamp ?? '') || null;
  return { ok: true, message: sent.id, editedAt, shows: shownBy(sent, game, view) };
}

function shownBy(sent: Sent, game: LiveGame, view: Message): BoardSeen['shows'] {
  // A command that is delivered twice can reach a later game, but its token still opens the first answer.
  const { game: owner } = parseButtonId(firstButtonOf(sent) ?? '');
  if (owner && owner !== game.id) return 'notice';
  const [embed] = sent.embeds;
  if (!embed) return sent.flags & FLAG.suppressEmbeds ? 'another frame' : 'notice';
  if (sent.flags & FLAG.ephemeral) return 'private board';
  return isSameFrame(embed, view) ? 'this frame' : 'another frame';
}
