// The only code that uses the bot's token. Nothing that answers a press may import this folder.
import type { GameKind } from '../../door/index.ts';
import { withDeadline } from '../../referee/clock.ts';
import { UnreadableItem } from '../../referee/ports.ts';
import { type Outside, servicesIn } from '../../services.ts';
import { SWEEP } from '../../store/schema.ts';
import { tryingTwice } from '../../store/table.ts';
import { together } from '../../together.ts';
import type { FirstPost } from '../port.ts';
import { type Halt, type PostStore, postStore } from '../store.ts';
import { channelsOf } from './channel.ts';
import { drawPost } from './draw.ts';
import { Gate } from './gate.ts';
import { tellAdmin } from './tell-admin.ts';
import { VISIT_MS, visit } from './visit.ts';

/** More than one sweep has time to post in. */
const MOST_SERVERS = 1400;
/** Enough to keep the pace while Discord takes most of a second to answer. */
const VISITS_AT_ONCE = 24;
const STORAGE_MS = 5000;
const DAY_MS = 24 * 60 * 60_000;

export interface PosterSettings {
  /** It is called only when there is something to post. */
  botToken(deadline: AbortSignal): Promise<string>;
  /** With any, only these servers get posts. */
  allowedServers?: string[];
}

/** Neither method throws. A failure is logged, and what it left undone is still due at the next sweep. */
export interface Poster {
  /** Makes the posts that are due. After `stop` it starts no more. */
  sweep(stop?: AbortSignal): Promise<void>;
  /** Makes the post that an admin is waiting for, and shows them how it went. */
  postAtOnce(first: FirstPost): Promise<void>;
}

export function poster(outside: Outside, settings: PosterSettings, kinds?: readonly GameKind[]): Poster {
  const { database, api, clock, monitor } = outside;
  const services = servicesIn(outside, kinds);

  const storeWithin = (deadline: AbortSignal): PostStore =>
    postStore(tryingTwice(database.within(deadline), deadline), clock);
  const withStore = <Result>(work: (store: PostStore) => Promise<Result>): Promise<Result> =>
    withDeadline(clock, STORAGE_MS, (deadline) => work(storeWithin(deadline)));

  function fail(error: unknown, server?: string): void {
    monitor.log('error', 'posting failed', { server, cause: String(error) });
    monitor.measure('FailedPosts', 1);
  }

  async function visitServer(server: string, gate: Gate): Promise<void> {
    try {
      await withDeadline(clock, VISIT_MS, (deadline) =>
        visit(
          {
            clock,
            monitor,
            store: storeWithin(deadline),
            channels: channelsOf({ api, clock, gate, deadline }),
            draw: (schedule, post) => drawPost(services.kinds, services.connect(deadline), schedule, post),
            isAllowed: settings.allowedServers?.includes(server) ?? true,
          },
          server,
        ),
      );
    } catch (error) {
      fail(error, server);
      if (!(error instanceof UnreadableItem)) return;
      // Left at the head of the list, it would fail again every minute.
      await withStore((store) => store.putOff(server, clock.now() + DAY_MS)).catch(() => {});
    }
  }

  /** Runs `work` behind a gate that starts from the stored halt, and stores whatever then holds the gate shut. */
  async function withGate(stored: Halt, work: (gate: Gate) => Promise<unknown>): Promise<void> {
    const gate = new Gate(clock, monitor, await withDeadline(clock, STORAGE_MS, settings.botToken), stored);
    await work(gate);
    if (gate.closed) monitor.measure('FailedPosts', 1);
    if (gate.halt !== stored) await withStore((store) => store.saveHalt(gate.halt));
  }

  async function sweep(stop?: AbortSignal): Promise<void> {
    const endAt = clock.now() + SWEEP.startsForSeconds * 1000;
    const due = await withStore((store) => store.due(MOST_SERVERS));
    if (due.length === 0) return;
    await withGate(await withStore((store) => store.halt()), (gate) =>
      together(due.splice(0, VISITS_AT_ONCE), async (first) => {
        let server: string | undefined = first;
        for (; server && !gate.closed && !stop?.aborted && clock.now() < endAt; server = due.shift())
          await visitServer(server, gate);
      }),
    );
  }

  async function postAtOnce(first: FirstPost): Promise<void> {
    await withGate(await withStore((store) => store.halt()), (gate) => {
      gate.tryTokenAgain();
      return visitServer(first.server, gate);
    });
    const [schedule, halt] = await withStore(
      async (store) => [await store.load(first.server), await store.halt()] as const,
    );
    await tellAdmin(outside, first, schedule, halt);
  }

  return {
    sweep: (stop) => sweep(stop).catch(fail),
    postAtOnce: (first) => postAtOnce(first).catch((error) => fail(error, first.server)),
  };
}
