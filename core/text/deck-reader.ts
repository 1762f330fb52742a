import { ALL_CARDS, type Card } from '../cards/card.ts';
import { cardName, listed, quoted } from './wording.ts';

const QUOTES = /["'`‘’“”„«»]/g;
/** Zero-width characters, such as the one that turns ♥ into an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const SUIT_SYMBOLS = { Spades: '♠♤', Clubs: '♣♧', Diamonds: '♦♢', Hearts: '♥♡❤' };
const MOST_NAMED = 4;
/** `Ten of Hearts` has the most. */
const WORDS_IN_A_CARD = [1, 2, 3];

const CARDS_BY_SPELLING = new Map(
  ALL_CARDS.flatMap((card) => spellings(card).map((spelling) => [spelling.toLowerCase(), card] as const)),
);

/** Reads the text of a deck file. Throws one line unless it holds the 52 cards, once each. */
export function readDeck(text: string): Card[] {
  const lineOf = new Map<Card, number>();
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    for (const card of cardsOn(content, line)) {
      const first = lineOf.get(card);
      if (first)
        throw new Error(`line ${line}: ${cardName(card.code)} is doubled: it is already on line ${first}`);
      lineOf.set(card, line);
    }
  }
  if (lineOf.size === 0) throw new Error('the deck holds no cards');
  const missing = ALL_CARDS.filter((card) => !lineOf.has(card)).map((card) => cardName(card.code));
  if (missing.length > 0) {
    const more = missing.splice(MOST_NAMED).length;
    const last = [...lineOf.values()].at(-1);
    throw new Error(
      `line ${last}: the deck ends, missing ${listed(more ? [...missing, `${more} more`] : missing)}`,
    );
  }
  return [...lineOf.keys()];
}

function* cardsOn(content: string, line: number): Generator<Card> {
  const plain = content.normalize('NFKC').replace(INVISIBLE, '').replace(QUOTES, ' ').replace(/#.*/s, '');
  for (const field of plain.split(/[,;]/)) {
    const words = field.match(/\S+/g) ?? [];
    while (words.length > 0) {
      const length = WORDS_IN_A_CARD.find((count) => cardSpelled(words.slice(0, count)));
      if (!length) {
        throw new Error(
          `line ${line}: ${quoted(words.join(' '))} is not a card such as 10H, 10 Hearts or Ten-of-Hearts`,
        );
      }
      yield cardSpelled(words.splice(0, length)) as Card;
    }
  }
}

function cardSpelled(words: string[]): Card | undefined {
  return CARDS_BY_SPELLING.get(
    words
      .join(' ')
      .toLowerCase()
      .replace(/[\p{Dash}_]/gu, ' '),
  );
}

function spellings({ rank, suit, code, value }: Card): string[] {
  const ranks = [rank, code.slice(0, -1), ...(value === 10 ? ['T'] : [])];
  const suits = [suit, suit.slice(0, -1), code.slice(-1), ...SUIT_SYMBOLS[suit]];
  return ranks.flatMap((first) =>
    suits.flatMap((last) => ['', ' ', ' of '].map((gap) => first + gap + last)),
  );
}
