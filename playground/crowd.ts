import type { Random } from '../core/cards/random.ts';
import { dayAt } from '../lambda/calendar.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Message, Person, Place, StandIn } from '../standin/discord.ts';
import { headingCards, isMatchOn } from './board-reading.ts';
import { offersDaily, playDaily } from './daily-player.ts';

/** A party scores 200 people, and ten places are kept for the tabs. */
export const MAX_CROWD = 190;

/** Enough to fill the day's list. */
const DAILY_PLAYERS = 12;
const FIRST_ID = 1300000000000001001n;
const NAMES = `Ada Ben Cleo Dev Eva Finn Gus Hana Ivo Juno Kai Lena Milo Nia Omar Pia Quin Rosa Sam
  Tess Uma Vic Wren Xavi Yara Zed`.split(/\s+/);
/** Such as `Round 3/40`, in any language. */
const OPEN_ROUND = /\d\/\d/;

interface Guest extends Person {
  usualMs: number;
  /** The chances of pressing on a match, and on a round with none. */
  spots: number;
  slips: number;
}

interface Options {
  size: number;
  place: Place;
  discord: StandIn;
  clock: Clock;
  random: Random;
}

/** Simulated people who play in every party, and the daily once someone has looked at it. They know only what a board shows. */
export function gatherCrowd({ size, place, discord, clock, random }: Options): { close(): Promise<void> } {
  const between = (least: number, most: number) => least + random() * (most - least);
  const guests: Guest[] = Array.from({ length: size }, (_, index) => ({
    id: String(FIRST_ID + BigInt(index)),
    name: nameOf(index),
    usualMs: between(800, 1900),
    spots: between(0.5, 0.9),
    slips: between(0.005, 0.03),
  }));
  let watched: { id: string; title?: string | null } | undefined;
  let cancelPresses: (() => void)[] = [];

  let playedDay = 0;
  const cancelDailies = new Set<() => void>();

  function lookAway(): void {
    for (const cancel of cancelPresses) cancel();
    cancelPresses = [];
  }

  async function press(guest: Guest, messageId: string, customId: string): Promise<void> {
    const { message } = await discord.press(guest, messageId, customId);
    // Replies that nobody can read would push real messages out of the channel.
    if (message?.privateTo) discord.deleteMessage(message.id);
  }

  /** A timer that `close` cancels. */
  function after(ms: number, action: () => unknown): () => void {
    const cancel = clock.after(ms, () => cancelDailies.delete(cancel) && action());
    if (guests.length > 0) cancelDailies.add(cancel);
    else cancel();
    return cancel;
  }

  async function tryDaily(guest: Guest): Promise<void> {
    const last = await playDaily({ discord, clock: { after } }, guest, place, (isMatch) => ({
      ms: guest.usualMs * between(0.9, 1.9),
      snaps: random() < 2 * guest.slips ? !isMatch : isMatch,
    }));
    if (last) discord.deleteMessage(last.id);
  }

  discord.onChange((message) => {
    if (playedDay < dayAt(clock.now()) && offersDaily(message)) {
      playedDay = dayAt(clock.now());
      for (const guest of guests.slice(0, DAILY_PLAYERS)) void tryDaily(guest);
    }
    if (message.privateTo) return;
    const round = openRound(message);
    const title = message.embeds[0]?.title;
    const isWatched = message.id === watched?.id;
    if (isWatched ? title === watched?.title : !round) return;
    watched = { id: message.id, title };
    lookAway();
    if (!round) return;
    cancelPresses = guests
      .filter(({ spots, slips }) => random() < (round.isMatch ? spots : slips))
      .map((guest) =>
        clock.after(Math.round(guest.usualMs * between(0.7, 1.5)), () =>
          press(guest, message.id, round.buttonId),
        ),
      );
  });

  return {
    async close() {
      guests.length = 0;
      lookAway();
      for (const cancel of cancelDailies) cancel();
    },
  };
}

function nameOf(place: number): string {
  const lap = Math.floor(place / NAMES.length);
  return `${NAMES[place % NAMES.length]}${lap > 0 ? lap + 1 : ''} (sim)`;
}

function openRound({ embeds: [embed], components }: Message): { buttonId: string; isMatch: boolean } | null {
  const buttonId = components
    .flatMap((row) => row.components)
    .find(({ custom_id, disabled }) => custom_id?.startsWith('shout:') && !disabled)?.custom_id;
  const text = embed?.description ?? '';
  if (!buttonId || headingCards(text).length === 0 || !OPEN_ROUND.test(embed?.title ?? '')) return null;
  return { buttonId, isMatch: isMatchOn(text) };
}
