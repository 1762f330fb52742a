import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../../lambda/referee/clock.ts';
import { roundOf } from '../../simulation/screen.ts';
import { StandIn } from '../../standin/discord.ts';
import { deliverTo } from '../../standin/server.ts';
import { BOB, HERE } from '../support/table.ts';
import { newFolder, serve } from '../support/temporary.ts';

test('serve plays on through two 502s when nobody reads its output', async () => {
  let url = '';
  let refused = 0;
  const discord = new StandIn({ clock: systemClock, deliver: (request) => deliverTo(url)(request) });
  const api = await serve(async (request) => {
    if (request.url.endsWith('/gateway')) return Response.json({});
    return refused++ < 2 ? new Response('Bad Gateway', { status: 502 }) : discord.rest(request);
  });
  const script = fileURLToPath(new URL('../../bin/snapwar.ts', import.meta.url));
  const child = spawn(
    process.execPath,
    ['--import', import.meta.resolve('tsx'), script, 'serve', '--port', '0'],
    {
      cwd: newFolder(),
      env: {
        DISCORD_PUBLIC_KEY: discord.publicKey,
        DISCORD_API_URL: `${api}/api/v10`,
        AWS_EC2_METADATA_DISABLED: 'true',
      },
    },
  );
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill() && exited);
  url = (await once(createInterface(child.stdout), 'line'))[0].split(' ').at(-1);
  child.stdout.destroy();
  child.stderr.destroy();

  const places = ['1', '2', '3'].map((channel) => ({ ...HERE, channel }));
  for (const place of places)
    await discord.command(BOB, place, { name: 'snap', subcommand: 'start', options: { mode: 'watch' } });
  await expect
    .poll(() => places.some(({ channel }) => roundOf(discord.messages(channel)[0])), { timeout: 30_000 })
    .toBe(true);
  expect([refused > 2, (await fetch(new URL('/health', url))).status]).toEqual([true, 200]);
  child.kill();
  expect(await exited).toEqual([0, null]);
});
