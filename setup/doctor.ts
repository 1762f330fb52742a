import { once } from 'node:events';
import { type APIGatewayBotInfo, Routes } from 'discord.js';
import { WebSocket } from 'ws';
import { clockFault, networkFault } from '../machine/faults.ts';
import manifest from '../package.json' with { type: 'json' };
import { checkEmojis } from './emojis.ts';
import { probeEndpoint, setEndpoint } from './endpoint.ts';
import { checkInstallTypes } from './install-types.ts';
import {
  type Finding,
  type Installation,
  type InstallFlags,
  openInstallation,
  row,
  THIS_PROCESS,
} from './installation.ts';
import { checkPosts } from './posts.ts';
import { checkPublicKey } from './public-key.ts';
import { checkCommands } from './slash-commands.ts';
import { loginWaitMs, tooManyLogins } from './token.ts';

const HANDSHAKE_MS = 10_000;

/** Reports every fault with its fix, and returns whether there was none. */
export async function doctor(flags: InstallFlags, surroundings = THIS_PROCESS): Promise<boolean> {
  surroundings.print(`Snapwar ${manifest.version}, on Node ${process.versions.node}\n`);
  const installation = await openInstallation(flags, surroundings);
  const { application, print } = installation;
  const setup = `npx snapwar setup${flags.server ? ` --server ${flags.server}` : ''}`;
  const endpoint = flags.endpoint ?? application.interactions_endpoint_url;
  const checks: Record<string, (installation: Installation) => Finding | Promise<Finding>> = {
    Clock: checkClock,
    'Public key': checkPublicKey,
    Installs: checkInstallTypes,
    Commands: checkCommands,
    ...(endpoint
      ? { Endpoint: () => checkEndpoint(installation, endpoint, setup) }
      : { Gateway: checkGateway }),
    ...(flags.emojis && { 'Card pictures': checkEmojis }),
    Posts: () => checkPosts(installation, endpoint),
  };

  let faults = 0;
  for (const [subject, check] of Object.entries(checks)) {
    try {
      const { state, isNote, repair } = await check(installation);
      const advice = `${state}; run "${setup}${repair?.objection ? ' --take-over' : ''}"`;
      if (repair && !repair.isOptional) throw new Error(advice);
      print(repair ? row('note', subject, advice) : row(isNote ? 'note' : 'ok', subject, state));
    } catch (error) {
      faults++;
      print(row('FAULT', subject, (error as Error).message));
    }
  }
  if (!endpoint) {
    const how = `none is set, so the bot answers only while "npx snapwar connect" runs; for AWS or a tunnel, run "${setup} --endpoint URL"`;
    print(row('note', 'Endpoint', how));
  }
  print(faults === 0 ? '\nNo faults found.' : `\n${faults} to fix.`);
  return faults === 0;
}

function checkClock({ discord }: Installation): Finding {
  const fault = clockFault(-discord.time.offset);
  if (fault) throw new Error(fault);
  return { state: "is within five minutes of Discord's" };
}

async function checkEndpoint(installation: Installation, url: string, setup: string): Promise<Finding> {
  await probeEndpoint(url);
  if (url !== installation.application.interactions_endpoint_url)
    throw new Error(`${url} is up, but Discord does not use it; run "${setup} --endpoint ${url}"`);
  // Saving the same address changes nothing, and is the only way to have a signed request sent to it.
  await setEndpoint(installation, url);
  return { state: `${url} refuses a bad signature, and Discord accepts it` };
}

/** It opens a socket and does not log in, so it costs no login and takes nothing from a running bot. */
async function checkGateway({ discord }: Installation): Promise<Finding> {
  const { url, session_start_limit: logins } = await discord.call<APIGatewayBotInfo>(
    'GET',
    Routes.gatewayBot(),
  );
  if (loginWaitMs(logins) > 0) throw new Error(tooManyLogins(logins));
  const socket = new WebSocket(`${url}?v=10&encoding=json`, { handshakeTimeout: HANDSHAKE_MS });
  await once(socket, 'open').catch((error) => {
    throw new Error(`${url} cannot be reached (${networkFault(error)})`);
  });
  socket.terminate();
  return { state: `can be reached, with ${logins.remaining} of the day's ${logins.total} logins left` };
}
