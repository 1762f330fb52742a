import { newSeed } from '../core/cards/random.ts';
import { answerer } from './answerer.ts';
import { awsWorld, setting } from './aws-world.ts';
import { type InteractionsHandler, interactionsHandler } from './discord/endpoint.ts';

const world = awsWorld();

const answer = answerer(world, {
  api: world.api,
  emojis: world.emojis,
  privacyPolicyUrl: process.env.PRIVACY_POLICY_URL,
  allowedServers: process.env.ALLOWED_SERVERS?.split(',').filter(Boolean),
  newSeed,
});

export const handler: InteractionsHandler = interactionsHandler(
  answer,
  setting('DISCORD_PUBLIC_KEY'),
  world.clock,
);
