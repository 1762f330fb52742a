import { expect, onTestFinished, vi } from 'vitest';
import { connect } from '../../../home/connect/connect.ts';
import { buttonId, titleOf } from '../../../simulation/screen.ts';
import { newcomer } from '../../setup/newcomer.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { watchPayloads } from '../../support/openapi.ts';

export const BOB = { id: '700000000000000001', name: 'Bob' };
export const SUE = { id: '700000000000000002', name: 'Sue' };
export const HERE = { channel: '800000000000000001', guild: '900000000000000001' };

/** Waits for something that takes real sockets, but no game time. */
export const soon = (check) => vi.waitFor(check, { interval: 2, timeout: 20_000 });

/** A newcomer who runs `connect`, on a clock that only the test moves. */
export async function household() {
  // At the end of a second, where the bot's first reading of Discord's time leaves it no margin.
  const clock = new ManualClock(Date.parse('2027-03-01T12:00:00.999Z'));
  const person = await newcomer(clock);
  const { chat, gateway } = person;
  const schemaErrors = watchPayloads(chat);
  const lines = [];
  const warnings = [];
  const errorLog = vi.spyOn(console, 'error').mockImplementation((line) => warnings.push(line));
  const started = [];
  const pauses = new Set();
  person.host.after = (ms, action) => {
    const pause = { at: clock.now() + ms };
    if (ms <= 1000) pauses.add(pause);
    const cancel = clock.after(ms, () => {
      pauses.delete(pause);
      return action();
    });
    return () => {
      pauses.delete(pause);
      cancel();
    };
  };
  onTestFinished(async () => {
    for (const running of started) await running.close().catch(() => {});
    errorLog.mockRestore();
    const broken = chat.violations.filter(
      (violation) => !home.mayBeLate || !violation.startsWith('no first response'),
    );
    expect([...broken, ...gateway.violations, ...schemaErrors]).toEqual([]);
  });

  const home = {
    ...person,
    clock,
    warnings,
    started,
    mayBeLate: false,
    output: () => lines.join('\n'),

    /** Returns before the gateway is open. Without `data`, the games are kept in memory. */
    async launch(flags = {}) {
      const surroundings = {
        ...person.surroundings,
        newSeed: () => 'a seed',
        print: (line) => lines.push(line),
      };
      const running = await connect({ emojis: false, ...flags }, surroundings);
      running.ended.catch(() => {});
      started.push(running);
      return running;
    },

    async start(flags) {
      const before = lines.length;
      const running = await home.launch(flags);
      await soon(() => expect(lines.slice(before).at(-1)).toContain('Snapwar is connected'));
      return running;
    },

    type(who, line, options, place = HERE) {
      const [name, subcommand] = line.split(' ');
      return chat.command(who, place, { name, subcommand, options });
    },
    press: (who, label, message = home.board()) => chat.press(who, message.id, buttonId(message, label)),
    board: () => chat.messages(HERE.channel).find((message) => !message.privateTo),
    title: () => titleOf(home.board()),

    /** Moves the clock from timer to timer until the title matches, or the board passes a check. */
    async playUntil(wanted) {
      const isThere = () => (wanted instanceof RegExp ? wanted.test(home.title()) : wanted(home.board()));
      const end = clock.now() + 30 * 60_000;
      while (!isThere() && clock.now() < end) await clock.step();
      expect(isThere(), `waited for ${wanted}, and the board says "${home.title()}"`).toBeTruthy();
    },

    /** Moves the clock only over the waits of a second or less that the bot begins, until `work` is done. */
    async throughPauses(work) {
      let isDone = false;
      const done = work.finally(() => {
        isDone = true;
      });
      await soon(async () => {
        if (!isDone && pauses.size > 0)
          await clock.advance(Math.min(...[...pauses].map(({ at }) => at)) - clock.now());
        expect(isDone).toBe(true);
      });
      return done;
    },

    /** Lets game time pass, a second at a time, until the bot is connected. */
    async untilConnected() {
      await soon(async () => {
        if (!gateway.isConnected) await clock.advance(1000);
        expect(gateway.isConnected).toBe(true);
      });
    },
  };
  return home;
}
