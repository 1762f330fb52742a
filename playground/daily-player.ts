import type { Clock } from '../lambda/referee/clock.ts';
import type { Message, Outcome, Person, Place, StandIn } from '../standin/discord.ts';
import { buttonIds, isMatchOn } from './board-reading.ts';

export const DAILY = { name: 'snap', subcommand: 'daily' };
const READING_MS = 1000;

/** A model of a person: how long they take over a flip, and whether they then press Snap! */
export type DailyPlayer = (isMatch: boolean) => { ms: number; snaps: boolean };

/** Types the command, starts, and answers each flip. It returns the last screen, which is usually the result. */
export function playDaily(
  { discord, clock }: { discord: StandIn; clock: Pick<Clock, 'after'> },
  person: Person,
  place: Place,
  player: DailyPlayer,
): Promise<Message | undefined> {
  return new Promise((resolve) => {
    function act(ms: number, send: () => Promise<Outcome>, before?: Message): void {
      clock.after(Math.round(ms), async () => {
        // A press that came too soon is taken in silence, and the flip stays.
        const { ok, message = before } = await send();
        const [first = '', second = ''] = message ? buttonIds(message) : [];
        if (!ok || !message || !/^(attempt|answer):/.test(first)) return resolve(message);
        const next = first.startsWith('answer:')
          ? player(isMatchOn(message.embeds[0]?.description ?? ''))
          : { ms: READING_MS, snaps: true };
        act(next.ms, () => discord.press(person, message.id, next.snaps ? first : second), message);
      });
    }
    act(0, () => discord.command(person, place, DAILY));
  });
}

/** Whether it has the daily's Start, or its Play. */
export function offersDaily(message: Message): boolean {
  return buttonIds(message).some((id) => /^(attempt|daily):/.test(id));
}
