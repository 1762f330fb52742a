import { expect, test } from 'vitest';
import { simulateEvening } from '../../simulation/scenario.ts';

/** Storage refuses every call for the evening's first ten minutes, which the weather owns up to or not. */
function withLongOutage(isOwnedUpTo) {
  return simulateEvening('3', (world) => {
    const { clock } = world;
    const endsAt = clock.now() + 600_000;
    clock.after(0, () => {
      const { fate } = world.weather;
      world.weather.hasOutage = () => isOwnedUpTo && clock.now() < endsAt;
      world.weather.fate = (service) =>
        service === 'storage' && clock.now() < endsAt
          ? { thereMs: 5, backMs: 5, fault: 'refused' }
          : fate(service);
    });
  });
}

test('people who cannot open a game keep trying through an outage, and raise the alarm without one', async () => {
  expect(await withLongOutage(true)).toMatchObject({
    broken: [],
    games: expect.toSatisfy((games) => games > 0),
  });
  expect((await withLongOutage(false)).broken.join()).toMatch('no game could be opened');
});
