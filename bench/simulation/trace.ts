import { gameState } from '../../lambda/store/game-state.ts';
import { unpack } from '../../lambda/store/items.ts';
import { gameOf, titleOf } from './screen.ts';
import type { World } from './world.ts';

/** Prints each save, tick, Discord call and change on screen, for reading a failed seed. */
export function trace(world: World): void {
  const say = (game: string | undefined, text: string): void =>
    console.log(
      `${new Date(world.clock.now()).toISOString().slice(14, 23)} ${game?.slice(-4) ?? '    '} ${text}`,
    );

  world.on('storage', ({ by, input, output }) => {
    const packed = input.ExpressionAttributeValues?.[':state'];
    if (!packed) return;
    const { id, frame, turn, from, lease, asleep } = unpack(gameState, { state: packed });
    const state = `${frame.kind}, turn ${turn}, from ${from}, lease ${lease - world.clock.now()} ms`;
    say(id, `${by.name} ${output ? 'saves' : 'fails to save'} ${state}${asleep ? ', asleep' : ''}`);
  });
  world.on('queued', (body) => say(JSON.parse(body).game, `tick ${body}`));
  world.on('discord', ({ method, status, view, token }) =>
    say(
      view && gameOf(view),
      `${method} ${status} with token ${token.slice(-4)} ${view ? titleOf(view) : ''}`,
    ),
  );
  world.discord.onChange((message) =>
    say(gameOf(message), `message ${message.id.slice(-4)} shows ${titleOf(message) || message.content}`),
  );
}
