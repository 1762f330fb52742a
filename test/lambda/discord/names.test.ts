import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { fieldsOf } from '../../../lambda/discord/views/lists.ts';
import { fitName, labelled, wholeName, withComputers } from '../../../lambda/drawing/names.ts';
import { COMPUTERS } from '../../../lambda/games/snap/views.ts';
import { lines as en } from '../../../lambda/languages/en.ts';
import { BOB, openTable, SUE } from '../../support/table.ts';

const QUEEN = 'The Queen of Hearts and Spades';
const SLAYERS = ['xX_DragonSlayer_Tom', 'xX_DragonSlayer_Amy'];

/** What a reader sees of Discord's markup. */
const seen = (text) =>
  text
    .replace(/\\(.)/g, '$1')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Co}/gu, '□')
    .normalize('NFKC')
    .replaceAll('...', '…');

test.each([
  [[QUEEN, `${QUEEN} 2`], 14, ['The Que…Spades', 'The Que…ades 2']],
  [SLAYERS, 19, SLAYERS],
  [SLAYERS, 7, ['xX_…Tom', 'xX_…Amy']],
  [['Christopher', 'Bartholomew'], 7, ['Christ…', 'Bartho…']],
  [['Mister Red Dragon', 'Mister Tan Dragon'], 8, ['(1) Mis…', '(2) Mis…']],
  [['Sam', 'Bob', 'Sam'], 28, ['(1) Sam', 'Bob', '(3) Sam']],
  [['Sam', '(1) Sam', 'Sam'], 28, ['(1) Sam', '(2) (1) Sam', '(3) Sam']],
  [[null, 'Someone', ''], 28, ['(1) Someone', '(2) Someone', 'Player 3']],
])('%j in %i columns are %j', (people, columns, shown) => {
  expect(labelled(en, people).map((name) => seen(fitName(name, columns)))).toEqual(shown);
});

test.each([
  '\u3164',
  '\u2800',
  '\u{1d159}',
  '\ufffc',
  '\u{13441}',
  '\u0001\u0301',
  '\u200d\ufe0f',
  '\ue000',
  '\u0600',
])('a name of %j alone gives way to the seat', (blank) => {
  expect(labelled(en, [blank.repeat(3)]).map(wholeName)).toEqual(['Player 1']);
});

test('whatever their characters and widths, no two names read alike, and none is blank or too wide', () => {
  const random = seededRandom('names');
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const stems = [
    '',
    '',
    QUEEN,
    'xX_Dragon',
    '(1) ',
    '⑵ ',
    'Player ',
    '漢'.repeat(9),
    '\u1100'.repeat(20),
    '👨‍👩‍👧'.repeat(5),
  ];
  const bits = [
    ...'ab12 .…*\\é😀ש\u0301\u200b\u200d\u3164\u2800\u0001\ue000\ue001\u{1d159}',
    '...',
    'e\u0301',
  ];
  const few = () => Array.from({ length: random() * 3 }, () => pick(bits)).join('');
  for (let round = 0; round < 150; round++) {
    const [start, end] = [pick(stems), pick(stems)];
    const people = Array.from({ length: 5 }, () => pick([start, start, few()]) + few() + pick([end, '']));
    const owners = new Map();
    for (const [seat, name] of withComputers(labelled(en, people), 12, COMPUTERS).entries()) {
      for (const columns of [7, 8, 9, 12, 17, 28]) {
        const fitted = fitName(name, columns);
        const shown = seen(fitted);
        const drawn = fitted.replace(/\\(.)|[\u2068\u2069]/g, '$1');
        const isBlank = !/[\p{L}\p{N}\p{P}\p{S}]/u.test(shown.replace(/[\u2800\u{1d159}]/gu, ''));
        const isCutToNothing = shown === '…' && !people[seat].match(/…|\.\.\./);
        if (isBlank || isCutToNothing || stringWidth(drawn) > columns || (owners.get(shown) ?? seat) !== seat)
          expect.fail(`seat ${seat} of ${JSON.stringify(people)} is "${shown}" in ${columns} columns`);
        owners.set(shown, seat);
      }
    }
  }
});

test('a list tells twins apart even if their ids end alike', () => {
  const rows = ['115000', '225000'].map((user) => ({ user, name: 'Sam', line: String }));
  const [{ value }] = fieldsOf([{ title: 'Wins', rows }]);
  expect(value.match(/\(\d+\) Sam/g)).toEqual(['(15000) Sam', '(25000) Sam']);
});

test.each([[[QUEEN, `${QUEEN} 2`]], [SLAYERS]])(
  '%j differ on every frame of a race',
  async ([one, other]) => {
    const table = await openTable();
    await table.startSnap(
      [
        { ...BOB, name: one },
        { ...SUE, name: other },
      ],
      { rounds: 5, mode: 'classic' },
    );
    do {
      await table.nextFrame();
      const names = table.text().match(/(?<=\*\*)(The Q|xX).*?(?=\*\*)/g);
      expect(new Set(names.slice(-2)).size, table.text()).toBe(2);
    } while (table.title() !== 'Game over');
  },
);
