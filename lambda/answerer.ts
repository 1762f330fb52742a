import { RESPONSE } from './discord/constants.ts';
import { type Context, parseInteraction } from './discord/interaction.ts';
import type { Answer, AnswerSettings, Reply } from './discord/request.ts';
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

const wholeBot = lazy(() => import('./whole-bot.ts'));

/** Records and answers, and never waits for a game. It loads the games only for what is not an ordinary shout. */
export function answerer(outside: Outside, settings: AnswerSettings, kinds?: readonly GameKind[]): Answer {
  const { database, clock, monitor } = outside;

  async function answer(context: Context, signal: AbortSignal): Promise<Reply | 'sent'> {
    const { caller } = context;
    try {
      const presses = pressStore(tryingTwice(database.within(signal), signal));
      if (
        isAllowedIn(caller.venue, settings.allowedServers) &&
        (await storeShout(presses, caller, clock.now()))
      )
        return { type: RESPONSE.acknowledge };
      const { postsIn, servicesIn, respond } = await wholeBot();
      const services = servicesIn(outside, kinds);
      return await respond(
        {
          ...context,
          ...settings,
          kinds: services.kinds,
          ports: services.connect(signal),
          posts: postsIn(outside, signal),
        },
        signal,
      );
    } catch (error) {
      const fields = { game: caller.pressed?.game, interaction: caller.id, channel: caller.venue.channel };
      monitor.log('error', 'interaction failed', { ...fields, cause: String(error) });
      monitor.measure('Failures', 1);
      return (await wholeBot()).refuseWith(
        context,
        error instanceof UnreadableItem ? error.reason : 'tryAgain',
      );
    }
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
    return reply;
  };
}
