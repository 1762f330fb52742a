// The Snap assignment's driver for MultiDS. Run it with `npx tsx examples/assig1a.ts`.
import { MultiDS, type PrimQ } from 'snapwar';

const numbers: PrimQ<number> = new MultiDS(5);
for (let number = 0; number <= 10; number += 2) {
  console.log(numbers.addItem(number) ? `${number} added to Q` : `No room for ${number}`);
}
while (!numbers.empty()) console.log(`${numbers.removeItem()} retrieved from Q`);
if (numbers.removeItem() === null) console.log('Nothing in the Q');

// Nine items pass through five places, so the queue wraps around its array.
const items: PrimQ<string> = new MultiDS(5);
for (let count = 1; count <= 9; count++) {
  console.log(`Adding Item ${count}`);
  items.addItem(`Item ${count}`);
  if (count > 1) console.log(`Removing ${items.removeItem()}`);
}
console.log(`There are ${items.size()} items in the buffer`);

const queue = new MultiDS<number>(15);

step('\nAbout to test Reorder methods', () => refill(8));
step('Reversing', () => queue.reverse());
step('Removing 3 items then adding 1', () => replace(3, 8));
step('Reversing', () => queue.reverse());
step('Shifting right', () => queue.shiftRight());
step('Shifting left twice', () => {
  queue.shiftLeft();
  queue.shiftLeft();
});

step('\nAbout to test shuffle...', () => refill(10));
step('Shuffling...', () => queue.shuffle());
step('Removing 2 and adding 1', () => replace(2, 22));
step('Shuffling again', () => queue.shuffle());

function step(title: string, change: () => void): void {
  console.log(title);
  change();
  console.log(queue.toString());
}

function refill(size: number): void {
  queue.clear();
  while (queue.size() < size) queue.addItem(queue.size());
}

function replace(oldest: number, item: number): void {
  for (let removed = 0; removed < oldest; removed++) queue.removeItem();
  queue.addItem(item);
}
