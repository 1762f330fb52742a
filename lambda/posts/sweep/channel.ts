// The two calls that the bot makes with its own token.
import * as v from 'valibot';
import { type DiscordApi, failureCause, type Sent, send } from '../../discord/api.ts';
import { firstButtonOf, sentRows } from '../../discord/sent-buttons.ts';
import type { Message } from '../../drawing/message.ts';
import { type Clock, withDeadline } from '../../referee/clock.ts';
import { firstIdAt } from '../../snowflake.ts';
import { type Failure, failureOf } from './failure.ts';
import type { Gate } from './gate.ts';

const CALL_MS = 8000;
/** Allows for a difference between the bot's clock and Discord's. */
const CLOCK_MARGIN_MS = 15_000;
const HISTORY_PAGE = 100;

export interface Channels {
  /** For a few minutes, Discord drops a post whose nonce it has seen. */
  post(channel: string, message: Message, nonce: string): Promise<'made' | Failure>;
  /** Whether a post that was sent at `sentAt` is there. Without Read Message History, none is found. */
  find(channel: string, message: Message, sentAt: number): Promise<'made' | 'absent' | Failure>;
}

/** All that is read of a message. An answer to an interaction has a `webhook_id`, and a post has none. */
const shown = v.object({
  id: v.string(),
  webhook_id: v.nullish(v.string()),
  components: sentRows,
});

interface Parts {
  api: DiscordApi;
  clock: Clock;
  gate: Gate;
  deadline: AbortSignal;
}

export function channelsOf({ api, clock, gate, deadline }: Parts): Channels {
  async function call<Output>(
    path: string,
    schema: v.GenericSchema<unknown, Output>,
    body?: object,
  ): Promise<{ output: Output } | Failure> {
    const closed = await gate.awaitTurn(deadline);
    if (closed) return closed;
    const sent: Omit<Sent, 'signal'> = {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bot ${gate.token}`, ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
    };
    const answer = await withDeadline(clock, CALL_MS, (timeout) =>
      send(api, path, { ...sent, signal: AbortSignal.any([timeout, deadline]) }),
    ).catch((error: Error) => error);
    if (!('status' in answer)) return { problem: 'other', cause: failureCause(answer) };

    const failure = answer.status < 300 ? undefined : failureOf(answer);
    gate.hear(failure);
    // A network's sign-in page answers 200 too.
    const { success, output } = v.safeParse(schema, answer.json);
    return failure ?? (success ? { output } : { problem: 'other', cause: 'the answer was not Discord’s' });
  }

  return {
    async post(channel, message, nonce) {
      const answer = await call(`/channels/${channel}/messages`, shown, {
        ...message,
        nonce,
        enforce_nonce: true,
      });
      return 'problem' in answer ? answer : 'made';
    },

    async find(channel, message, sentAt) {
      const after = firstIdAt(sentAt - CLOCK_MARGIN_MS);
      const answer = await call(
        `/channels/${channel}/messages?after=${after}&limit=${HISTORY_PAGE}`,
        v.array(shown),
      );
      if ('problem' in answer) return answer;
      const posts = answer.output.filter(({ webhook_id }) => !webhook_id);
      // A post's words can change between two tries, and its first button does not.
      return posts.some((post) => firstButtonOf(post) === firstButtonOf(message)) ? 'made' : 'absent';
    },
  };
}
