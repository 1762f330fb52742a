import { devNull } from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { checkPosts } from '../../setup/posts.ts';
import { serve } from '../support/temporary.ts';
import { newcomer } from './newcomer.ts';

const SERVER = '900000000000000001';

afterEach(() => vi.unstubAllEnvs());

const postsLine = ({ output }) => /^\w+ +Posts .*/m.exec(output)[0];

/** A bot whose token is meant to be on AWS, where Parameter Store gives this answer. */
async function onAws(answer) {
  const person = await newcomer();
  const asked = [];
  const aws = {
    AWS_ENDPOINT_URL: await serve(async (request) => {
      asked.push(await request.json());
      return answer(person.discord.token);
    }),
    AWS_REGION: 'eu-west-1',
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_PROFILE: undefined,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
  };
  for (const [name, value] of Object.entries(aws)) vi.stubEnv(name, value);
  Object.assign(person.environment, { SCHEDULED_POSTS: 'True', STAGE: 'test' });
  person.discord.commands[SERVER] = [];
  person.discord.joined = [SERVER];
  return { ...person, asked, endpoint: await serve(async () => new Response('', { status: 401 })) };
}

const parameter = (Value, Type = 'SecureString') => Response.json({ Parameter: { Value, Type } });
const refusal = (name) => Response.json({ __type: name, message: 'no' }, { status: 400 });

test.each([
  ['this token', parameter, /^ok .*AWS has this token/],
  ['an older token', () => parameter('old.token'), /^FAULT .*holds another token.*npm run deploy/],
  ['the token in the clear', (token) => parameter(token, 'String'), /^FAULT .*not encrypted/],
  ['no token', () => refusal('ParameterNotFound'), /^FAULT .*has no \/snapwar\/test\/bot-token/],
  ['a refusal', () => refusal('AccessDeniedException'), /^FAULT .*could not be read \(AccessDenied/],
])('doctor finds %s in Parameter Store, and shows no token', async (_, answer, line) => {
  const { doctor, discord, endpoint, asked } = await onAws(answer);
  const result = await doctor({ endpoint });
  expect(postsLine(result)).toMatch(line);
  expect(asked).toEqual([{ Name: '/snapwar/test/bot-token', WithDecryption: true }]);
  expect([discord.token, 'old.token'].filter((token) => result.output.includes(token))).toEqual([]);
});

test('a bot that connects asks AWS nothing, whatever .env says', async () => {
  const { doctor, asked } = await onAws(parameter);
  expect(postsLine(await doctor())).toMatch(/^ok .*\/snap posts$/);
  expect(asked).toEqual([]);
});

test('a bot that has joined no server gets a note, with the link', async () => {
  const { doctor } = await newcomer();
  expect(postsLine(await doctor())).toMatch(/^note .*it is in none: add it at https:.*scope=.*bot/);
});

test('on AWS without the opt-in, posts are said to be off', async () => {
  // Called alone, since the whole of doctor would probe this address.
  const finding = await checkPosts({ settings: {} }, 'https://abc.lambda-url.eu-west-1.on.aws/');
  expect(finding).toEqual({ isNote: true, state: expect.stringMatching(/are off.*SCHEDULED_POSTS=true/) });
});
