import { publicKeyFrom, readSettings } from '../machine/settings.ts';
import { runUntilStopped } from '../machine/until-stopped.ts';
import { startBot } from './bot.ts';
import type { ServerFlags } from './flags.ts';
import { optionsFrom } from './local-bot.ts';

export async function serve(flags: ServerFlags & { host: string }): Promise<void> {
  const settings = readSettings();
  const { url, whereData } = await runUntilStopped(() =>
    startBot({
      ...flags,
      publicKey: publicKeyFrom(settings),
      ...optionsFrom(settings),
      print: console.log,
    }),
  );
  console.log(`Snapwar is listening at ${url}`);
  console.log(whereData);
}
