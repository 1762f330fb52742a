import { expect, test } from 'vitest';
import { DISCORD_ERRORS_ALARM } from '../../lib/monitoring.ts';
import { BOB, openTable, SUE } from '../support/table.ts';

test('one game whose every edit is refused is enough for the DiscordErrors alarm', async () => {
  const table = await openTable();
  const seen = { failed: 0, ticks: 0 };
  table.world.weather.interfere = ({ method }) =>
    method === 'PATCH'
      ? Response.json({ code: 50035, message: 'Invalid Form Body' }, { status: 400 })
      : undefined;
  table.world.on('discord', ({ status }) => (seen.failed += status === 400 ? 1 : 0));
  table.world.on('invoked', ({ name }) => (seen.ticks += name === 'dealer' ? 1 : 0));
  await table.startSnap([BOB, SUE]);
  await table.clock.run(5 * 60_000);

  expect(seen.failed / 2).toBeGreaterThanOrEqual(DISCORD_ERRORS_ALARM.least);
  expect((100 * seen.failed) / seen.ticks).toBeGreaterThan(DISCORD_ERRORS_ALARM.abovePercent);
});
