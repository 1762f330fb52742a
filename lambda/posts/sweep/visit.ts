// One server's part of a sweep: claim a post, make it, and save how that went.
import { createHash } from 'node:crypto';
import type { Message } from '../../drawing/message.ts';
import type { Clock } from '../../referee/clock.ts';
import type { Monitor } from '../../referee/ports.ts';
import { dueAt, isResting, nextPost, type Plan, type Post, withDone } from '../schedule.ts';
import type { Before, PostStore, Stored } from '../store.ts';
import type { Channels } from './channel.ts';
import type { Failure } from './failure.ts';

/** The longest that a visit takes. */
export const VISIT_MS = 20_000;
/** Longer than a visit, so that nobody tries a post while another copy still can. */
const CLAIM_MS = 30_000;
const LONGEST_BACK_OFF_MS = 15 * 60_000;
/** One or two failures are normal, so only those from this one on count towards the alarm. */
const ALARMING_FAILURES = 3;

export interface Visit {
  store: PostStore;
  channels: Channels;
  clock: Clock;
  monitor: Monitor;
  draw(schedule: Stored, post: Post): Promise<Message>;
  /** Whether the operator lets this server play. */
  isAllowed: boolean;
}

/** Makes the posts that a server is owed, and leaves it listed for the next. */
export async function visit(parts: Visit, server: string): Promise<void> {
  const { store, clock, isAllowed } = parts;
  let stored: Before | null = await store.load(server);
  while (stored?.plan) {
    const schedule: Stored = { ...stored, plan: stored.plan };
    const now = clock.now();
    const [post, due] = [nextPost(schedule, now), dueAt(schedule, now)];
    if (!post || !due || due > now) {
      if (schedule.listedAt !== due) await store.save(schedule, schedule.plan);
      return;
    }
    stored =
      isAllowed && !isResting(schedule, post.day)
        ? await attempt(parts, schedule, post)
        : await store.save(schedule, withDone(schedule.plan, post));
  }
}

/** Returns the schedule as it was left, or `null` if another copy has the post in hand. */
async function attempt(parts: Visit, schedule: Stored, post: Post): Promise<Before | null> {
  const { store, channels, clock } = parts;
  const { plan } = schedule;
  const message = await parts.draw(schedule, post);

  // An earlier try may have landed, and its nonce may have run out since.
  const earlier = plan.claim?.kind === post.kind && plan.claim.day === post.day ? plan.claim : undefined;
  const found = earlier ? await channels.find(plan.channel, message, earlier.at) : 'absent';
  if (found !== 'absent') return settle(parts, schedule, found);

  const at = Math.floor(clock.now());
  if (nextPost(schedule, at)?.day !== post.day) return schedule;
  const claim = {
    kind: post.kind,
    day: post.day,
    at,
    until: at + CLAIM_MS,
    failures: earlier?.failures ?? 0,
  };
  const claimed = await store.save(schedule, { ...plan, claim });
  return claimed && settle(parts, claimed, await channels.post(plan.channel, message, nonceOf(plan, post)));
}

/** Saves the outcome of a claim, unless an admin has put an end to that claim meanwhile. */
async function settle(parts: Visit, claimed: Stored, outcome: 'made' | Failure): Promise<Before> {
  const { store, clock } = parts;
  const settled = (plan?: Plan): Plan | undefined =>
    plan?.claim && plan.claim.at === claimed.plan.claim?.at
      ? afterOutcome(plan, plan.claim, outcome, Math.floor(clock.now()))
      : undefined;

  if (outcome !== 'made') report(parts.monitor, claimed, outcome);
  const saved = await store.save(claimed, settled(claimed.plan) ?? claimed.plan);
  return saved ?? store.change(claimed.server, ({ plan }) => settled(plan));
}

function afterOutcome(
  plan: Plan,
  claim: NonNullable<Plan['claim']>,
  outcome: 'made' | Failure,
  now: number,
): Plan {
  if (outcome === 'made') return withDone(plan, claim);
  if (outcome.problem === 'refused')
    return { ...plan, claim: undefined, stopped: { reason: outcome.reason, at: now } };
  const backOffMs = Math.min(LONGEST_BACK_OFF_MS, CLAIM_MS * 2 ** claim.failures);
  const waitMs = ('waitMs' in outcome && outcome.waitMs) || backOffMs;
  return { ...plan, claim: { ...claim, until: now + waitMs, failures: claim.failures + 1 } };
}

/** A failure that holds for every server is reported once, by the gate. */
function report(monitor: Monitor, { server, plan }: Stored, { problem, status, code, cause }: Failure): void {
  if (problem === 'bad token' || problem === 'blocked') return;
  const failures = (plan.claim?.failures ?? 0) + 1;
  const what =
    problem === 'refused' ? "a server's posts have stopped" : 'a post failed, and will be tried again';
  monitor.log('warn', what, { server, channel: plan.channel, status, code, cause });
  if (problem === 'refused' || failures >= ALARMING_FAILURES) monitor.measure('FailedPosts', 1);
}

/** It is the same for every try at one post. Discord allows 25 characters. */
function nonceOf({ channel, turnedOn }: Plan, { kind, day }: Post): string {
  return createHash('sha256')
    .update([channel, turnedOn.at, kind, day].join())
    .digest('base64url')
    .slice(0, 25);
}
