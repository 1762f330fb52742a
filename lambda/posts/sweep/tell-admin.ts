import { callDiscord } from '../../discord/api.ts';
import { pause, withDeadline } from '../../referee/clock.ts';
import type { Outside } from '../../services.ts';
import type { FirstPost } from '../port.ts';
import { statusView } from '../status.ts';
import type { Before, Halt } from '../store.ts';

/** An edit can overtake the reply that it is for, and Discord then does not know the token yet. */
const TRIES = { most: 4, gapMs: 1000, withinMs: 8000 } as const;

/** Redraws the admin's private reply. If that fails, `/snap posts` still says how things stand. */
export async function tellAdmin(
  { api, clock }: Pick<Outside, 'api' | 'clock'>,
  { application, token, locale }: FirstPost,
  schedule: Before,
  halt: Halt,
): Promise<void> {
  const path = `/webhooks/${application}/${encodeURIComponent(token)}/messages/@original`;
  const body = await statusView(locale, schedule, halt, clock.now());
  await withDeadline(clock, TRIES.withinMs, async (signal) => {
    for (let tries = 1; !signal.aborted; tries++) {
      const answer = await callDiscord(api, { method: 'PATCH', path, body, signal }).catch(() => undefined);
      if (answer?.status === 200 || tries === TRIES.most) return;
      await pause(clock, TRIES.gapMs, signal);
    }
  });
}
