import { newSeed } from '../core/cards/random.ts';
import { answerer } from './answerer.ts';
import { awsWorld, setting } from './aws-world.ts';
import { type InteractionsHandler, interactionsHandler } from './discord/endpoint.ts';

const world = awsWorld();
const poster = process.env.POSTER_FUNCTION;
if (poster) {
  // Only an admin's command needs this client, so no press's cold start pays for it.
  world.askPoster = async (...request) =>
    (await import('./posts/invoke-poster.ts')).invokePoster(poster, ...request);
}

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
