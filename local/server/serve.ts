import { publicKeyFrom, readSettings } from '../settings.ts';
import { startBot } from './bot.ts';
import type { ServerFlags } from './flags.ts';
import { optionsFrom } from './local-bot.ts';
import { closeOnSignal } from './until-stopped.ts';

export async function serve(flags: ServerFlags & { host: string }): Promise<void> {
  const settings = readSettings();
  const { url, close } = await startBot({
    ...flags,
    publicKey: publicKeyFrom(settings),
    ...optionsFrom(settings),
  });
  closeOnSignal(close);
  console.log(`Snapwar is listening at ${url}`);
}
