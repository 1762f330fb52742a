import { expect, test } from 'vitest';
import { simulatePosts } from '../../simulation/posts.ts';

test('each server has one post a day under faults (npm run simulate -- --games 1 --seed 1 --store sqlite)', async () => {
  const { broken, posts } = await simulatePosts('1', undefined, 'sqlite');
  expect(broken).toEqual([]);
  expect(posts).toBeGreaterThan(20);
});
