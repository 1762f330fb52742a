import type { CommandData, Message, Person, Place, StandIn } from '../standin/discord.ts';
import { buttonId } from './screen.ts';

/** The first person opens a lobby and the rest join it. Returns the board as it first appeared. */
export async function seatTable(
  discord: StandIn,
  place: Place,
  [host, ...others]: Person[],
  options: CommandData['options'],
): Promise<Message> {
  const { message } = await discord.command(host as Person, place, {
    name: 'snap',
    subcommand: 'start',
    options,
  });
  const join = message && buttonId(message, 'Join');
  if (!message || !join) throw new Error(`no lobby opened: ${message?.content ?? 'no answer'}`);
  for (const person of others) await discord.press(person, message.id, join);
  return message;
}
