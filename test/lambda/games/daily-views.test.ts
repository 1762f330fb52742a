import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { ruleOfDay } from '../../../core/games/match-rules.ts';
import { stage } from '../../../lambda/discord/views/board.ts';
import { replayView } from '../../../lambda/discord/views/final.ts';
import { daily } from '../../../lambda/games/daily/index.ts';
import { introView, sharedView } from '../../../lambda/games/daily/views.ts';
import { parseMessageBody } from '../../../standin/message-rules.ts';

const CARDS = { text: new Map(), pictures: new Map(ALL_CARDS.map(({ code }) => [code, '9'.repeat(20)])) };
const ID = '9'.repeat(19);
const PHONE_COLUMNS = 28;
const ANSWERS = Array.from({ length: 20 }, (_, flip) => ({ snap: flip % 2 === 0, ms: 30_000 }));

const rowsOf = ({ embeds: [{ title, description }] }) =>
  [title, ...description.split('\n')].map((row) =>
    row.replace(/<:\w+:\d+>/g, 'xx').replace(/^-?#+ |[*`]/g, ''),
  );

test.each(
  ['en-US', 'de', 'es-ES', 'fr', 'pt-BR'].flatMap((locale) =>
    Object.keys(CARDS).map((cards) => [locale, cards]),
  ),
)(
  "in %s with %s, each rule's screens pass Discord's limits, and flips fit a phone",
  async (locale, cards) => {
    const staged = await stage(daily, CARDS[cards], { locale }, []);
    const { views, look } = staged;
    for (let day = 0; day < 28; day++) {
      const script = { seed: `day ${day}`, rule: ruleOfDay(day), isPractice: day === 0, answers: ANSWERS };
      const replay = { id: ID, script };
      const flips = [0, 1, 19].map((answered) =>
        views.board(look, {
          id: ID,
          seed: script.seed,
          state: { ...script, answers: ANSWERS.slice(0, answered) },
        }),
      );
      const pages = [0, 1, 20].map((page) => replayView(staged, replay, page));
      const shared = sharedView(look, replay, '*'.repeat(32), [], []);
      for (const screen of [
        introView(look, day, 1000),
        ...flips,
        ...pages,
        views.final(look, replay),
        shared,
      ])
        expect(() => parseMessageBody(screen)).not.toThrow();
      for (const screens of [flips, pages.slice(0, -1)]) {
        expect(new Set(screens.map((screen) => rowsOf(screen).length)).size).toBe(1);
        expect(screens.flatMap(rowsOf).filter((row) => stringWidth(row) > PHONE_COLUMNS)).toEqual([]);
      }
    }
  },
);
