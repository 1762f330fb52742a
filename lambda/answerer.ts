import { RESPONSE } from './discord/constants.ts';
import { type Context, parseInteraction } from './discord/interaction.ts';
import type { Answer, AnswerSettings, Reply, Request } from './discord/request.ts';
import type { GameKind } from './door/index.ts';
import { lazy } from './lazy.ts';
import { withDeadline } from './referee/clock.ts';
import { isAllowedIn } from './referee/game.ts';
import { UnreadableItem } from './referee/ports.ts';
import { storeShout } from './referee/quick-shout.ts';
import type { Outside } from './services.ts';
import { timeOf } from './snowflake.ts';
import { pressStore } from './store/press-store.ts';
import { tryingTwice } from './store/table.ts';

/** Discord waits 3 s from when it made the id, and delivery and a cold start have used some of that. */
const ANSWER_MS = { sinceId: 2500, least: 800, most: 2000 } as const;
/** What a deferred response has, and then its apology. With the first response, they fit in the function's 10 s. */
export const DEFERRED_MS = { work: 6000, apology: 1500 } as const;

const wholeBot = lazy(() => import('./whole-bot.ts'));

/** Records and answers, and never waits for a game. It loads the games only for what is not an ordinary shout. */
export function answerer(outside: Outside, settings: AnswerSettings, kinds?: readonly GameKind[]): Answer {
  const { database, clock, monitor } = outside;

  async function requestOf(context: Context, signal: AbortSignal): Promise<Request> {
    const { postsIn, servicesIn } = await wholeBot();
    const services = servicesIn(outside, kinds);
    const [ports, posts] = [services.connect(signal), postsIn(outside, signal)];
    return { ...context, ...settings, kinds: services.kinds, ports, posts };
  }

  async function answer(context: Context, signal: AbortSignal): Promise<Reply | 'sent'> {
    const { caller } = context;
    try {
      const presses = pressStore(tryingTwice(database.within(signal), signal));
      if (
        isAllowedIn(caller.venue, settings.allowedServers) &&
        (await storeShout(presses, caller, clock.now()))
      )
        return { type: RESPONSE.acknowledge };
      return await (await wholeBot()).respond(await requestOf(context, signal), signal);
    } catch (error) {
      return apologise(context, error);
    }
  }

  async function apologise(context: Context, error: unknown): Promise<Reply> {
    const { caller } = context;
    const fields = { game: caller.pressed?.game, interaction: caller.id, channel: caller.venue.channel };
    monitor.log('error', 'interaction failed', { ...fields, cause: String(error) });
    monitor.measure('Failures', 1);
    return (await wholeBot()).refuseWith(
      context,
      error instanceof UnreadableItem ? error.reason : 'tryAgain',
    );
  }

  async function finishDeferred(context: Context, later: Required<Reply>['later']): Promise<void> {
    const fillIn = (ms: number, make: typeof later): Promise<void> =>
      withDeadline(clock, ms, async (signal) => {
        const request = await requestOf(context, signal);
        await (await wholeBot()).editResponse(request, await make(request), signal);
      });
    await fillIn(DEFERRED_MS.work, later).catch((error) =>
      // The failure is logged by then, and there is no other way left to tell of it.
      fillIn(DEFERRED_MS.apology, () => apologise(context, error)).catch(() => {}),
    );
  }

  return async (payload) => {
    const startedAt = clock.now();
    const context = parseInteraction(payload);
    if (!context) return 'invalid';
    if (context === 'ping') return { type: RESPONSE.pong };

    const leftMs = timeOf(context.caller.id) + ANSWER_MS.sinceId - startedAt;
    const budgetMs = Math.min(ANSWER_MS.most, Math.max(ANSWER_MS.least, leftMs));
    const reply = await withDeadline(clock, budgetMs, (signal) => answer(context, signal));
    monitor.measure('AnswerTime', clock.now() - startedAt);
    if (reply === 'sent' || !reply.later) return reply;
    await finishDeferred(context, reply.later);
    return 'sent';
  };
}
