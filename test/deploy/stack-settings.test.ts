import { expect, test } from 'vitest';
import { stackSettingsFrom } from '../../deploy/stack-settings.ts';
import { readSettings } from '../../machine/settings.ts';

const DISCORD_PUBLIC_KEY = 'ab'.repeat(32);

test('a copy of .env.example needs only the public key', () => {
  expect(stackSettingsFrom(readSettings({ DISCORD_PUBLIC_KEY }, '.env.example'))).toEqual({
    publicKey: DISCORD_PUBLIC_KEY,
    stage: 'prod',
    dealerConcurrency: 5,
    alarmTicksPerMinute: 300,
  });
});

test.each([
  ['STAGE', 'my test'],
  ['STAGE', 'x'.repeat(21)],
  ['AWS_REGION', 'Ohio'],
  ['DEALER_CONCURRENCY', '1'],
  ['DEALER_CONCURRENCY', '2.5'],
  ['ALARM_TICKS_PER_MINUTE', 'lots'],
  ['ALARM_EMAIL', 'a@example.com, b@example.com'],
  ['CARD_EMOJIS', '1,2,3'],
  ['ALLOWED_SERVERS', 'My Server'],
  ['PRIVACY_POLICY_URL', 'example.com/privacy'],
  ['DISCORD_API_URL', 'discord'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => stackSettingsFrom({ DISCORD_PUBLIC_KEY, [name]: value })).toThrow(`${name} must be`);
});

test('AWS_DEFAULT_REGION places the stacks, so that a bare cdk bootstrap follows it too', () => {
  expect(stackSettingsFrom({ DISCORD_PUBLIC_KEY, AWS_DEFAULT_REGION: 'eu-west-1' }).region).toBe('eu-west-1');
});
