// The Snap assignment's tour of Card. Run it with `npx tsx examples/a1help.ts`.
import { Card, MultiDS } from 'snapwar';

const seven = new Card(Card.Suits.Diamonds, Card.Ranks.Seven);
const redQueen = new Card(Card.Suits.Hearts, Card.Ranks.Queen);
const blackQueen = new Card(Card.Suits.Spades, Card.Ranks.Queen);
const twin = new Card(Card.Suits.Spades, Card.Ranks.Queen);
for (const [index, card] of [seven, redQueen, blackQueen, twin].entries()) {
  console.log(`Card ${index + 1} is ${card}`);
}

compare(seven, redQueen);
compare(seven, blackQueen);
compare(redQueen, blackQueen);
compare(twin, seven);
compare(twin, blackQueen);

const suits = Object.values(Card.Suits);
const ranks = Object.values(Card.Ranks);
for (const ordinal of ranks.keys()) for (const suit of suits) console.log(`${ordinal} ${suit}`);
console.log(`Here are all of the suits:\n${suits.join(' ')} \n`);
console.log(`Here are all of the ranks:\n${ranks.join(' ')} \n`);

const myCards = new MultiDS<Card>(10);
const otherCards = new MultiDS<Card>(10);
for (const card of [seven, redQueen, blackQueen]) myCards.addItem(card);
console.log(`myCards ${myCards}`);
while (otherCards.size() < 2) otherCards.addItem(myCards.removeItem() as Card);
console.log(`myCards ${myCards}`);
console.log(`otherCards ${otherCards}`);

function compare(card: Card, other: Card): void {
  const verdict = ['loses to', 'ties', 'beats'][Math.sign(card.compareTo(other)) + 1];
  console.log(`${card} ${verdict} ${other}`);
  console.log(`${card} and ${other} are ${card.equals(other) ? 'equal' : 'not equal'} \n`);
}
