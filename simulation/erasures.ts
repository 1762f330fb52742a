import { buttonIds } from '../playground/board-reading.ts';
import type { CommandData, Person } from '../standin/discord.ts';
import { AS_MANAGER } from '../standin/interaction-payload.ts';
import { type Evening, PASSER_BY } from './evening.ts';
import { anyone, snap } from './whims.ts';

export const MANAGER: Person = { ...PASSER_BY, permissions: AS_MANAGER };
const MAX_TRIES = 200;

/** On some evenings, while games go on, a person asks to be forgotten or the leaderboard is reset. */
export async function eraseSomething(evening: Evening): Promise<void> {
  const { world, random } = evening;
  const luck = random();
  if (luck > 0.15) return;
  await world.clock.sleep(random() * 240_000);
  const user = anyone(evening);
  if (luck < 0.05) return confirm(evening, user, snap('forget'));
  return confirm(evening, MANAGER, snap('reset', luck < 0.1 ? {} : { user }));
}

/**
 * Types the command and presses its first button, until told that it is done. With `action` it presses that
 * button, and is also done once the question stops offering it, as when only the reply was lost.
 */
export async function confirm(
  { world, witness, guild }: Pick<Evening, 'world' | 'witness' | 'guild'>,
  person: Person,
  command: CommandData,
  action = '',
): Promise<void> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { message } = await world.discord.command(person, { channel: '1', guild }, command);
    const offered = message ? buttonIds(message) : [];
    const button = offered.find((id) => id.startsWith(action));
    if (offered.length > 0 && !button) return;
    const answer = message && button ? await world.discord.press(person, message.id, button) : undefined;
    if (answer?.message?.content.startsWith('Done')) return;
    await world.clock.sleep(3000);
  }
  witness.expect(false, `/snap ${command.subcommand} never worked`);
}
