import { type ApiAnswer, retryAfterMs } from '../../discord/api.ts';
import { ERROR } from '../../discord/constants.ts';
import type { StopReason } from '../schedule.ts';

/** How long to leave Discord alone when something in front of it refuses the bot, and names no time. */
const BLOCKED_MS = 5 * 60_000;

const STOP_REASONS: Record<number, StopReason> = {
  [ERROR.unknownChannel]: 'channelGone',
  [ERROR.missingPermissions]: 'noPermission',
  [ERROR.threadLocked]: 'threadLocked',
};

/** Why a call with the bot's token failed. It holds no token and no name, so it may be logged. */
export type Failure = { status?: number; code?: number; cause?: string } & (
  | { problem: 'refused'; reason: StopReason }
  | { problem: 'other'; waitMs?: number }
  // These two hold for every server.
  | { problem: 'bad token' }
  | { problem: 'blocked'; waitMs: number }
);

export function failureOf(answer: ApiAnswer): Failure {
  const { status } = answer;
  const { code, global: isGlobal } = Object(answer.json);
  const waitMs = retryAfterMs(answer);
  if (status === 401) return { problem: 'bad token', status };
  if (status === 429 && isGlobal === false) return { problem: 'other', status, waitMs };
  if (status === 429) return { problem: 'blocked', status, waitMs: waitMs ?? BLOCKED_MS };
  if (status !== 403 && status !== 404) return { problem: 'other', status, code };
  // A refusal by a proxy or by Cloudflare says nothing of the channel, and would stop every server in turn.
  if (!code || code === ERROR.blockedByCloudflare)
    return { problem: 'blocked', status, code, waitMs: BLOCKED_MS };
  return { problem: 'refused', status, code, reason: STOP_REASONS[code] ?? 'noAccess' };
}
