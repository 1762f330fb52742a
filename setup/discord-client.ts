import {
  DefaultRestOptions,
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RequestMethod,
  type RouteLike,
} from 'discord.js';
import type { Clock } from '../lambda/referee/clock.ts';
import { DiscordTime } from '../machine/discord-time.ts';
import { networkFault } from '../machine/faults.ts';
import { UsageError } from '../machine/usage-error.ts';
import { REFUSED_TOKEN } from './token.ts';

const LONGEST_WAIT_MS = 60_000;
const MOST_RETRIES = 5;
const REMEDIES: Record<string, string> = {
  [RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached]: 'run this again tomorrow',
  [RESTJSONErrorCodes.MaximumNumberOfEmojisReached]: 'delete some in the portal, or pass --no-emojis',
};

interface Options {
  apiUrl: string;
  token: string;
  clock: Clock;
  onWait(seconds: number): void;
}

/** Discord's REST API with a bot token. It waits out rate limits, and its errors say what to do. */
export class DiscordClient {
  /** Set by every answer. */
  readonly time: DiscordTime;
  private readonly rest: REST;
  private readonly apiUrl: string;

  constructor({ apiUrl, token, clock, onWait }: Options) {
    let refusals = 0;
    this.apiUrl = apiUrl;
    this.time = new DiscordTime({ host: clock });
    this.rest = new REST({
      api: apiUrl.replace(/\/+$/, ''),
      makeRequest: async (url, init) => {
        const sentAt = clock.now();
        const response = await DefaultRestOptions.makeRequest(url, init);
        const { status, headers } = response;
        this.time.read(headers, sentAt);

        refusals = status === 429 ? refusals + 1 : 0;
        // Left alone, discord.js retries a 429 for ever, and at once if it names no time.
        if (refusals > 0 && !headers.has('retry-after')) headers.set('retry-after', String(2 ** refusals));
        return response;
      },
      rejectOnRateLimit({ retryAfter }) {
        if (retryAfter > LONGEST_WAIT_MS || refusals > MOST_RETRIES) return true;
        if (refusals > 0 || retryAfter > 5000) onWait(Math.max(1, Math.round(retryAfter / 1000)));
        return false;
      },
    }).setToken(token);
  }

  async call<Reply>(
    method: `${RequestMethod}`,
    route: RouteLike,
    body?: unknown,
    signal?: AbortSignal,
  ): Promise<Reply> {
    const request = { method: method as RequestMethod, fullRoute: route, body, signal, versioned: false };
    const reply = await this.rest.request(request).catch((error) => {
      throw this.explain(error, `${method} ${route}`);
    });
    // discord.js hands over the bytes of whatever is not JSON.
    if (reply instanceof ArrayBuffer) throw this.notDiscord(`${method} ${route}`, 'a page');
    return reply as Reply;
  }

  private explain(error: Error & { status?: number }, request: string): Error {
    if (error instanceof RateLimitError) {
      const minutes = Math.max(1, Math.round(error.retryAfter / 60_000));
      const advice = `: run this again in ${minutes} min, and it will carry on`;
      return new Outage('Discord is limiting requests', advice, error.retryAfter);
    }
    const { status } = error;
    if (!status) return new Outage(`no answer from Discord at ${this.apiUrl} (${networkFault(error)})`);
    if (!(error instanceof DiscordAPIError)) {
      return new Outage(
        `Discord answered ${status} to ${request}: see https://discordstatus.com`,
        ', and try again',
      );
    }
    if (error.code === undefined) return this.notDiscord(request, `a bare ${status}`);
    if (status === 401) return new UsageError(REFUSED_TOKEN);
    if (status === 404 && error.code === 0) return this.notDiscord(request, '404');
    // For a 50035, the message holds the path of each field that failed.
    const answer = `${status}, code ${error.code}: ${error.message.replace('\n', ': ').replaceAll('\n', '; ')}`;
    const remedy = REMEDIES[error.code] ?? 'if it happens again, report it as a fault in Snapwar';
    return new DiscordError(error.code, `Discord refused ${request} (${answer}): ${remedy}`, answer);
  }

  private notDiscord(request: string, answer: string): Error {
    return new Outage(
      `${this.apiUrl} answered ${request} with ${answer}, which is not from Discord's API: ` +
        'check DISCORD_API_URL, and that no firewall or sign-in page is in the way',
    );
  }
}

/** Discord was not reached, or cannot serve just now. Waiting may mend it. */
export class Outage extends Error {
  constructor(
    /** The message without the advice to try again, for a caller that does so itself. */
    readonly state: string,
    advice = '',
    readonly leastWaitMs = 0,
  ) {
    super(state + advice);
  }
}

/** An error that Discord answered with, under its own code. */
export class DiscordError extends Error {
  constructor(
    readonly code: number | string,
    message: string,
    /** What came back, without our advice. */
    readonly answer: string,
  ) {
    super(message);
  }
}
