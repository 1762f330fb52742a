import { readFile } from 'node:fs/promises';
import { Card, type CardCode, type Suit } from '../core/cards/card.ts';
import { builtFile } from '../machine/built-file.ts';

/** Pen strokes in a box 50 wide and 56 tall. They are paths because a machine without fonts draws no text. */
const RANK_STROKES: Record<string, string> = {
  2: 'M5 14C6 -4 44 -5 44 15C44 30 18 38 5 56H46',
  3: 'M6 9C14 -5 43 -2 43 13C43 23 33 27 22 27C35 27 45 31 45 41C45 59 12 61 4 46',
  4: 'M36 56V0L1 40H49',
  5: 'M42 0H11L8 26C22 17 45 21 45 38C45 59 13 61 5 47',
  6: 'M40 4C22 -6 4 4 4 34C4 63 46 63 46 39C46 17 10 17 4 36',
  7: 'M4 0H46C32 17 23 35 20 56',
  8: 'M25 26C1 26 1 -1 25 -1C49 -1 49 26 25 26C-3 26 -3 57 25 57C53 57 53 26 25 26Z',
  9: 'M10 52C28 62 46 52 46 22C46 -7 4 -7 4 17C4 39 40 39 46 20',
  10: 'M-14 9L-1 0V56M42 -1C16 -1 16 57 42 57C68 57 68 -1 42 -1Z',
  J: 'M20 0H41V37C41 62 8 62 6 41',
  Q: 'M24 -1C-9 -1 -9 56 24 56C57 56 57 -1 24 -1ZM29 37L53 59',
  K: 'M5 0V56M45 0L6 35M21 23L47 56',
  A: 'M0 56L25 0L50 56M9 40H41',
};

const BLACK = '#16181d';
const RED = '#d3122a';

/** Filled shapes in a box 40 square. */
const SUITS: Record<Suit, { ink: string; shape: string }> = {
  Spades: {
    ink: BLACK,
    shape:
      'M20 0C14 9 1 15 1 24C1 33 12 35 18 29C18 34 16 37 13 40H27C24 37 22 34 22 29C28 35 39 33 39 24C39 15 26 9 20 0Z',
  },
  Clubs: {
    ink: BLACK,
    shape:
      'M14 16A9.3 9.3 0 1 1 26 16A9.3 9.3 0 1 1 22 29C22 34 24 37 27 40H13C16 37 18 34 18 29A9.3 9.3 0 1 1 14 16Z',
  },
  Diamonds: { ink: RED, shape: 'M20 0Q27 11 37 20Q27 29 20 40Q13 29 3 20Q13 11 20 0Z' },
  Hearts: { ink: RED, shape: 'M20 40C14 30 0 23 0 12C0 0 16 -2 20 10C24 -2 40 0 40 12C40 23 26 30 20 40Z' },
};

/** A card as SVG, 128 square. The rank gets most of it, since only ranks match. The rim shows on white. */
export function drawCard({ code, suit }: Card): string {
  const { ink, shape } = SUITS[suit];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">
    <rect x="9" y="2" width="110" height="124" rx="15" fill="#fff" stroke="#8b909a" stroke-width="4"/>
    <path d="${RANK_STROKES[code.slice(0, -1)]}" transform="translate(40 17) scale(.96)" fill="none"
      stroke="${ink}" stroke-width="13.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="${shape}" transform="translate(45 82) scale(.95)" fill="${ink}"/>
  </svg>`;
}

/** The PNG that the build made from `drawCard`. */
export async function cardPicture(code: CardCode): Promise<Buffer> {
  return readFile(builtFile(`cards/${Card.fromCode(code).code}.png`));
}
