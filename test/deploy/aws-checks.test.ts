import { devNull } from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { awsFaults } from '../../deploy/aws-checks.ts';
import { serve } from '../support/temporary.ts';

afterEach(() => vi.unstubAllEnvs());

const refusal = (name) => Response.json({ __type: name, message: name }, { status: 400 });
const version = (Value) => Response.json({ Parameter: { Value } });

/** What the checks say of an account that gives this answer, or of one that cannot be reached. */
async function check(answer, settings = {}, willBootstrap = false) {
  const environment = {
    AWS_ENDPOINT_URL: answer ? await serve(async () => answer.clone()) : 'http://127.0.0.1:1',
    AWS_REGION: 'eu-west-1',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_PROFILE: undefined,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    ...settings,
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  const notes = [];
  const faults = await awsFaults({ settings, willBootstrap, note: (line) => notes.push(line) });
  return { faults: faults.map(({ message }) => message), notes };
}

const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test.each([
  ['is bootstrapped', version('30'), []],
  ['hides its bootstrap', refusal('AccessDeniedException'), []],
  [
    'is not bootstrapped',
    refusal('ParameterNotFound'),
    [/not bootstrapped.*eu-west-1.*deploy -- --bootstrap/],
  ],
  ['has an old bootstrap', version('4'), [/too old.*deploy -- --bootstrap/]],
  [
    'does not know the keys',
    refusal('UnrecognizedClientException'),
    [/refused the credentials.*aws configure/],
  ],
  ['has ended the sign-in', refusal('ExpiredTokenException'), [/refused the credentials.*aws sso login/]],
  ['is behind a broken proxy', new Response('Bad gateway', { status: 400 }), [/answered 400.*network/]],
  ['cannot be reached', undefined, [/did not answer.*ECONNREFUSED.*network/]],
])('an account that %s', async (_, answer, faults) => {
  expect(await check(answer)).toEqual({ faults: lines(...faults), notes: [] });
});

test('an account that is about to be bootstrapped need not be', async () => {
  expect((await check(refusal('ParameterNotFound'), {}, true)).faults).toEqual([]);
});

test('a region without Function URLs is refused before its bootstrap, unless that is waived', async () => {
  const settings = { AWS_REGION: 'eu-central-2' };
  expect((await check(refusal('ParameterNotFound'), settings, true)).faults).toEqual(
    lines(/^eu-central-2 has no Lambda Function URLs.*ALLOW_ANY_REGION/),
  );
  expect((await check(version('30'), { ...settings, ALLOW_ANY_REGION: 'true' })).faults).toEqual([]);
});

test('behind a proxy, a check that cannot get out says so and leaves the rest to CDK', async () => {
  expect(await check(undefined, { HTTPS_PROXY: 'http://127.0.0.1:1' })).toEqual({
    faults: [],
    notes: lines(/does not use HTTPS_PROXY/),
  });
});

test.each([
  ['takes', version('30'), []],
  ['refuses', refusal('InvalidSignatureException'), [/^(?!.*aws configure).*clock is 20 minutes slow/]],
])('a wrong clock is named when AWS %s the signature', async (_, answer, faults) => {
  answer.headers.set('date', new Date(Date.now() + 20 * 60_000).toUTCString());
  expect(await check(answer)).toEqual({ faults: lines(...faults), notes: lines(/20 minutes slow/) });
});
