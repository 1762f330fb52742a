const SUITS = ['Spades', 'Clubs', 'Diamonds', 'Hearts'] as const;
// biome-ignore format: one row reads as a sequence
const RANKS = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Jack', 'Queen', 'King', 'Ace'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];

/** A card as events and JSON write it: `2` to `10`, `J`, `Q`, `K` or `A`, then `S`, `C`, `D` or `H`. */
export type CardCode = string;

export class Card {
  static readonly Suits: { readonly [Name in Suit]: Name } = enumOf(SUITS);
  static readonly Ranks: { readonly [Name in Rank]: Name } = enumOf(RANKS);

  readonly suit: Suit;
  readonly rank: Rank;
  /** From 2 for a Two to 14 for an Ace. */
  readonly value: number;
  readonly code: CardCode;

  constructor(suit: Suit, rank: Rank) {
    if (!SUITS.includes(suit)) throw new RangeError(`suit must be one of ${SUITS.join(', ')}, not ${suit}`);
    if (!RANKS.includes(rank)) throw new RangeError(`rank must be one of ${RANKS.join(', ')}, not ${rank}`);
    this.suit = suit;
    this.rank = rank;
    this.value = RANKS.indexOf(rank) + 2;
    this.code = `${this.value <= 10 ? this.value : rank[0]}${suit[0]}`;
    Object.freeze(this);
  }

  /** The card with a code such as `10H`. */
  static fromCode(code: CardCode): Card {
    const card = CARDS_BY_CODE.get(code);
    if (!card) throw new RangeError(`${JSON.stringify(code)} is not a card code such as 10H or QS`);
    return card;
  }

  equals(other: unknown): boolean {
    return other instanceof Card && other.code === this.code;
  }

  /** Compares ranks alone: negative, zero or positive. */
  compareTo(other: Card): number {
    return this.value - other.value;
  }

  toString(): string {
    return `${this.rank}-of-${this.suit}`;
  }
}

/** The order of a new deck. Seeds and stored piles depend on it. */
export const ALL_CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => new Card(suit, rank)));

const CARDS_BY_CODE = new Map(ALL_CARDS.map((card) => [card.code, card]));

function enumOf<Name extends string>(names: readonly Name[]): { readonly [Key in Name]: Key } {
  return Object.freeze(Object.fromEntries(names.map((name) => [name, name]))) as { [Key in Name]: Key };
}
