import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

function output(example) {
  return execFileSync(process.execPath, ['--import', 'tsx', `examples/${example}.ts`], { encoding: 'utf8' });
}

test('A1Help prints its tour of Card', async () => {
  await expect(output('a1help')).toMatchFileSnapshot('golden/a1help.txt');
});

test('Assig1A prints its tour of MultiDS, with shuffles that keep the items', async () => {
  const [fixed, shuffles] = output('assig1a').split('Shuffling...\n');
  await expect(fixed).toMatchFileSnapshot('golden/assig1a.txt');
  const [shuffled, changed, again] = shuffles
    .match(/(?<=Contents:\n).*/g)
    .map((line) => line.trim().split(' '));
  expect(shuffled.toSorted()).toEqual([...'0123456789']);
  expect(changed).toEqual([...shuffled.slice(2), '22']);
  expect(again.toSorted()).toEqual(changed.toSorted());
});

test('the tactics example scores its player against each level', async () => {
  await expect(output('tactics')).toMatchFileSnapshot('golden/tactics.txt');
});
