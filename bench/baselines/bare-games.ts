import { type Random, seededRandom } from '../../core/cards/random.ts';

// The same rules and the same draws on plain arrays of ranks, so each seed gives the engine's game.

function shuffle(cards: number[], random: Random): number[] {
  for (let place = cards.length - 1; place > 0; place--) {
    const other = Math.floor(random() * (place + 1));
    const card = cards[place] as number;
    cards[place] = cards[other] as number;
    cards[other] = card;
  }
  return cards;
}

function deal(players: number, random: Random): { hands: number[][]; rest: number[] } {
  const deck: number[] = [];
  for (let card = 0; card < 52; card++) deck.push(card % 13);
  shuffle(deck, random);
  const rest = deck.splice(52 - (52 % players));
  const hands: number[][] = [];
  for (let seat = 0; seat < players; seat++) hands.push(deck.filter((_, place) => place % players === seat));
  return { hands, rest };
}

/** Returns the rounds played. */
export function bareSnap(seed: string, players: number, rounds: number): number {
  const random = seededRandom(seed);
  const { hands, rest: pool } = deal(players, random);
  const seats = hands.map((down) => ({ down, up: [] as number[] }));
  for (let round = 1; ; round++) {
    let seen = pool.length > 0 ? 1 << (pool[0] as number) : 0;
    let matched = 0;
    for (const { down, up } of seats) {
      const rank = down.shift() as number;
      up.push(rank);
      matched |= seen & (1 << rank);
      seen |= 1 << rank;
    }
    const shouters = seats.filter(() => random() < (matched ? 0.4 : 0.01));
    if (!matched) for (const { up } of shouters) pool.push(...shuffle(up.splice(0), random));
    else if (shouters.length === 1) {
      for (const { up } of seats)
        if (matched & (1 << (up[up.length - 1] as number))) pool.push(...up.splice(0));
      shouters[0]?.down.push(...shuffle(pool.splice(0), random));
    }
    for (const { down, up } of seats) if (down.length === 0) down.push(...shuffle(up.splice(0), random));
    if (round === rounds || seats.some(({ down }) => down.length === 0)) return round;
  }
}

/** Returns the battles fought. */
export function bareWar(seed: string): number {
  const random = seededRandom(seed);
  const [first, second] = deal(2, random).hands as [number[], number[]];
  let battles = 0;
  for (; first.length > 0 && second.length > 0; battles++) {
    let one = first.shift() as number;
    let other = second.shift() as number;
    if (one !== other) {
      const won = one > other ? [one, other] : [other, one];
      shuffle(won, random);
      (one > other ? first : second).push(won[0] as number, won[1] as number);
      continue;
    }
    const laid: [number[], number[]] = [[one], [other]];
    while (one === other && first.length > 0 && second.length > 0) {
      one = laid[0][laid[0].push(...first.splice(0, 4)) - 1] as number;
      other = laid[1][laid[1].push(...second.splice(0, 4)) - 1] as number;
    }
    const lead = one - other || first.length - second.length;
    if (lead > 0) first.push(...shuffle(laid[0].concat(laid[1]), random));
    if (lead < 0) second.push(...shuffle(laid[1].concat(laid[0]), random));
  }
  return battles;
}
