import { expect, test } from 'vitest';
import { LANGUAGES, LINES, linesIn } from '../../../lambda/languages/catalogue.ts';
import { BOB, openTable } from '../../support/table.ts';

test('/snap forget says what stays, before the press and after it', async () => {
  const table = await openTable();
  const question = (await table.type(BOB, 'snap forget')).message.content;
  const answer = (await table.forget(BOB)).message.content;
  expect(answer).toMatch(/^Done/);
  for (const text of [question, answer])
    expect(text).toMatch(/What stays.*posted.*Transcripts.*id in replays.*games under way.*off its lists/s);
});

test.each([...LANGUAGES.keys()])(
  'in %s, as many things stay as in English, for as many days',
  async (locale) => {
    const outline = async (language) => (await linesIn(LINES, language)).replies.whatStays.match(/^-|\d+/gm);
    expect(await outline(locale)).toEqual(await outline('en-US'));
  },
);
