import {
  DefaultRestOptions,
  DiscordAPIError,
  RateLimitError,
  REST,
  type RequestMethod,
  type RouteLike,
} from 'discord.js';
import { UsageError } from '../usage-error.ts';
import { WHERE_THE_TOKEN_IS } from './token.ts';

const LONGEST_WAIT_MS = 60_000;
const MOST_RETRIES = 5;

/** Discord's REST API with a bot token. It waits out rate limits, and its errors say what to do. */
export class DiscordClient {
  private readonly rest: REST;

  constructor(
    private readonly apiUrl: string,
    token: string,
    onWait: (seconds: number) => void,
  ) {
    let refusals = 0;
    this.rest = new REST({
      api: apiUrl.replace(/\/+$/, ''),
      // Left alone, discord.js retries a 429 for ever, and at once if it names no time.
      async makeRequest(url, init) {
        const response = await DefaultRestOptions.makeRequest(url, init);
        refusals = response.status === 429 ? refusals + 1 : 0;
        if (refusals > 0 && !response.headers.has('retry-after')) {
          response.headers.set('retry-after', String(2 ** refusals));
        }
        return response;
      },
      rejectOnRateLimit({ retryAfter }) {
        if (retryAfter > LONGEST_WAIT_MS || refusals > MOST_RETRIES) return true;
        if (refusals > 0 || retryAfter > 5000) onWait(Math.max(1, Math.round(retryAfter / 1000)));
        return false;
      },
    }).setToken(token);
  }

  async call<Reply>(method: `${RequestMethod}`, route: RouteLike, body?: unknown): Promise<Reply> {
    try {
      const request = { method: method as RequestMethod, fullRoute: route, body, versioned: false };
      return (await this.rest.request(request)) as Reply;
    } catch (error) {
      throw this.explain(error as NodeJS.ErrnoException, `${method} ${route}`);
    }
  }

  private explain(error: NodeJS.ErrnoException, request: string): Error {
    if (error instanceof RateLimitError) {
      const minutes = Math.max(1, Math.round(error.retryAfter / 60_000));
      return new Error(
        `Discord is limiting requests: run this again in ${minutes} min, and it will carry on`,
      );
    }
    if (!(error instanceof DiscordAPIError)) {
      return new Error(
        `no answer from Discord at ${this.apiUrl} (${error.code ?? error.message}): try again`,
      );
    }
    if (error.status === 401) {
      return new UsageError(`Discord refused the bot token: get a new one (${WHERE_THE_TOKEN_IS})`);
    }
    return new Refusal(error.code, `Discord refused ${request}: ${error.message}`);
  }
}

/** An error that Discord answered with, under its own code. */
export class Refusal extends Error {
  constructor(
    readonly code: number | string,
    message: string,
  ) {
    super(message);
  }
}
