import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { clockFault, networkFault } from '../machine/faults.ts';
import { DiscordError } from './discord-client.ts';
import type { Installation } from './installation.ts';

/** Discord checks an endpoint as it saves it, and never says why one failed. This does. */
export async function setEndpoint(installation: Installation, url: string): Promise<void> {
  const { application, discord } = installation;
  try {
    await discord.call('PATCH', Routes.currentApplication(), { interactions_endpoint_url: url });
  } catch (error) {
    if (!(error instanceof DiscordError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType))
      throw error;
    const failure = `${url} is up but failed Discord's signed check (${error.answer})`;
    const wrongClock = botClockFault(installation, url, await probeEndpoint(url));
    if (wrongClock) throw new Error(`${failure}, because ${wrongClock}`);
    throw new Error(
      `${failure}, so it has the wrong public key or is not public: ` +
        `deploy or serve again with DISCORD_PUBLIC_KEY=${application.verify_key}`,
    );
  }
}

/** A tunnel may put its own time on an answer, so this machine is suspected too, unless the bot is on Lambda. */
function botClockFault(
  { discord: { time } }: Installation,
  url: string,
  botTime: number,
): string | undefined {
  const botAheadMs = botTime - time.now();
  const isOnLambda = new URL(url).hostname.endsWith('.on.aws');
  return clockFault(botAheadMs, "its machine's") ?? (isOnLambda ? undefined : clockFault(-time.offset));
}

/**
 * Only Discord can sign a request, but a bot that is up answers a badly signed one with 401.
 * Returns the time on that answer, or NaN.
 */
export async function probeEndpoint(url: string): Promise<number> {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-signature-ed25519': 'ab'.repeat(64),
      'x-signature-timestamp': String(Math.floor(Date.now() / 1000)),
    },
    body: JSON.stringify({ type: 1 }),
    redirect: 'manual',
    signal: AbortSignal.timeout(10_000),
  }).catch((error) => {
    throw new Error(
      `${url} cannot be reached (${networkFault(error)}): start the bot and its tunnel, ` +
        'or do without both with "npx snapwar connect --take-over"',
    );
  });
  await response.body?.cancel();
  const fault = statusFault(response.status, url);
  if (fault) throw new Error(`${url} ${fault}`);
  return Date.parse(response.headers.get('date') ?? '');
}

function statusFault(status: number, url: string): string | undefined {
  if (status === 401) return undefined;
  if (status < 300) return 'accepted a bad signature, so it is not Snapwar: check the address';
  if (status < 400) return 'redirects: give the address that it leads to';
  if (status === 403) return 'answered 403, so it is not public or is gone: use what "npm run deploy" prints';
  if (status === 429) return 'is being throttled: try again, and see the Lambda concurrency limit';
  if (status >= 500)
    return `answered ${status}: read the bot's logs, or start "snapwar serve" behind the tunnel`;
  const served = new URL('/interactions', url).href;
  if (url === served)
    return `answered ${status}: check that it leads to "snapwar serve", on port 3001 by default`;
  return `answered ${status}, so the path is wrong: "snapwar serve" answers at ${served}`;
}
