import { newSeed } from '../core/cards/random.ts';
import { awsWorld, setting } from './aws-world.ts';
import { type InteractionsHandler, interactionsHandler } from './discord/endpoint.ts';
import { servicesIn } from './services.ts';

const world = awsWorld();

export const handler: InteractionsHandler = interactionsHandler(servicesIn(world), {
  api: world.api,
  emojis: world.emojis,
  publicKey: setting('DISCORD_PUBLIC_KEY'),
  privacyPolicyUrl: process.env.PRIVACY_POLICY_URL,
  allowedServers: process.env.ALLOWED_SERVERS?.split(',').filter(Boolean),
  newSeed,
});
