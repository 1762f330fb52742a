import { expect, test } from 'vitest';
import { buttonId } from '../../../simulation/screen.ts';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, openTable } from '../../support/table.ts';

async function afterPartyOf(size) {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rounds: 3 });
  await table.until('Round 1/');
  await table.race(
    Array.from({ length: size }, (_, seat) => [{ id: String(seat + 1), name: `Guest ${seat}` }, 500]),
  );
  const board = await table.untilOver();
  async function askForTranscript() {
    const { type, message } = await table.clock.finish(
      table.discord.press(BOB, board.id, buttonId(board, 'Transcript')),
    );
    await table.clock.run(10_000);
    const { privateTo, content, attachments } = table.current(message);
    expect(privateTo).toBe(BOB.id);
    return { type, content, files: attachments.length };
  }
  return { weather: table.world.weather, askForTranscript };
}

test('a small party’s transcript is the first response', async () => {
  const { askForTranscript } = await afterPartyOf(3);
  expect(await askForTranscript()).toMatchObject({ type: 4, files: 2 });
});

test('a crowd’s is deferred, so it outlasts slow storage and a lost edit, and says so if it fails', async () => {
  const { weather, askForTranscript } = await afterPartyOf(21);
  const { fate } = weather;
  const onStorage = (make) => {
    let calls = 0;
    weather.fate = (service) => (service === 'storage' && calls++ > 0 ? make : fate(service));
  };

  onStorage({ thereMs: 1200, backMs: 1200 });
  expect(await askForTranscript()).toMatchObject({ type: 5, files: 2 });

  onStorage({ thereMs: 5, backMs: 5, fault: 'refused' });
  expect(await askForTranscript()).toEqual({
    type: 5,
    files: 0,
    content: expect.stringMatching('try again'),
  });

  weather.fate = fate;
  let edits = 0;
  weather.interfere = ({ method }) =>
    method === 'PATCH' && edits++ === 0 ? discordError(500, 0) : undefined;
  expect(await askForTranscript()).toMatchObject({ type: 5, files: 2 });
});
