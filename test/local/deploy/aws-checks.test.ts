import { devNull } from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { awsFaults } from '../../../local/deploy/aws-checks.ts';
import { serve } from '../../support/temporary.ts';

afterEach(() => vi.unstubAllEnvs());

const refusal = (name) => Response.json({ __type: name, message: name }, { status: 400 });
const version = (Value) => Response.json({ Parameter: { Value } });

test.each([
  ['is bootstrapped', version('30'), []],
  ['hides its bootstrap', refusal('AccessDeniedException'), []],
  ['is not bootstrapped', refusal('ParameterNotFound'), [/not bootstrapped.*eu-west-1.*npx cdk bootstrap/]],
  ['has an old bootstrap', version('4'), [/too old.*npx cdk bootstrap/]],
  [
    'does not know the keys',
    refusal('UnrecognizedClientException'),
    [/refused the credentials.*aws configure/],
  ],
  ['has ended the sign-in', refusal('ExpiredTokenException'), [/refused the credentials.*aws sso login/]],
  ['is behind a broken proxy', new Response('Bad gateway', { status: 400 }), [/did not answer.*network/]],
])('an account that %s', async (_, answer, faults) => {
  const environment = {
    AWS_ENDPOINT_URL: await serve(async () => answer),
    AWS_REGION: 'eu-west-1',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_PROFILE: undefined,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);

  const messages = (await awsFaults()).map(({ message }) => message);
  expect(messages).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});
