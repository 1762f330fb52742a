import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { MATCH_RULES, matchingCards } from '../../../core/games/match-rules.ts';
import { partyFlip } from '../../../core/games/party.ts';
import { showing } from '../../../core/games/snap.ts';
import { boardView } from '../../../lambda/discord/views/board.ts';
import { cardHeading } from '../../../lambda/kit/drawing/cards.ts';
import { cardsIn } from '../../../playground/board-reading.ts';
import { markedRanksOf } from '../../../simulation/screen.ts';
import { framesOf, snapLobby } from '../../support/games.ts';

test.each([
  [5, 'race'],
  [7, 'race'],
  [6, 'classic'],
])(
  'at a table of %i in %s, each row has its own card or none, and the pool’s is last',
  async (players, mode) => {
    let frames = 0;
    const lobby = snapLobby('rows', ['Bob', 'Sue'], { players, mode, rounds: 12 });
    for await (const game of framesOf(lobby, seededRandom('shouts'))) {
      const { frame, play } = game.state;
      if (game.ending || !['flip', 'result'].includes(frame.kind)) continue;
      const { tops, poolTop } = frame.flip ?? showing(play);
      const rows = (await boardView(new Map(), game)).embeds[0].description.split('\n').slice(3);
      expect(rows.map((row) => cardsIn(row)[0] ?? null)).toEqual([...tops, poolTop]);
      frames++;
    }
    expect(frames).toBeGreaterThan(12);
  },
);

test.each([
  ['9S 9H KD KC 2S', '9S 9H KD KC', 'pair', '[9 9]‹K K›2'],
  ['9S KH KD 9C 2S', '9S KH KD 9C', 'pair', '[9]‹K K›[9]2'],
  ['2S 9S 9H 9D', '9S 9H 9D', 'pair', '2[9 9 9]'],
  ['2S 3S 4S 5S 2H 3H 4H 5H', '2S 3S 4S 5S 2H 3H 4H 5H', 'pair', '[2]‹3›«4»{5}[2]‹3›«4»{5}'],
  ['5D 7S 4H 8C', '5D 7S 4H 8C', 'twelve', '[5 7]‹4 8›'],
  ['5D 6S KH 7C', '5D 6S 7C', 'run', '[5 6]K[7]'],
])('of %s, the matches among %s by the rule %s are marked %s', (cards, marked, rule, shown) => {
  const heading = cardHeading({ emojis: new Map() }, cards.split(' '), { marked: marked.split(' '), rule });
  expect(heading.replace(/^#+ |[`♠♣♦♥]/g, '')).toBe(shown);
});

test('under every rule, the brackets hold the cards that match and no others', () => {
  for (const rule of MATCH_RULES)
    for (let round = 1; round <= 12; round++) {
      const { cards, before } = partyFlip('brackets', round, rule);
      const marked = matchingCards(cards, rule, before);
      const description = cardHeading({ emojis: new Map() }, cards, { marked, rule });
      const ranks = cards.filter((card) => marked.includes(card)).map((card) => card.slice(0, -1));
      expect(markedRanksOf({ embeds: [{ description }] }), description).toEqual(ranks);
    }
});
