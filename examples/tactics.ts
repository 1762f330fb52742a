// Pits a player of your own against each level of computer. Run it with `npx tsx examples/tactics.ts`.
import { playTactics, type TacticsView } from 'snapwar';

const GAMES = 100;

/** Expects the other to bid as far above the prize as last time, and beats that as cheaply as it can. */
function outbidder({ hand, prize, rounds }: TacticsView): number {
  const last = rounds.at(-1);
  const expected = prize + (last ? last.otherBid - last.prize : 0);
  return hand.find((card) => card > expected) ?? Math.min(...hand);
}

for (const level of ['easy', 'normal', 'hard'] as const) {
  let wins = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    for (const event of playTactics({ seed, players: [outbidder, level] })) {
      if (event.type === 'end' && event.winner === 0) wins++;
    }
  }
  console.log(`The outbidder won ${wins} of ${GAMES} games against ${level}.`);
}
