import { expect, test } from 'vitest';
import { simulatePosts } from '../../simulation/posts.ts';

test.each([
  ['1', 'dynamodb'],
  ['20', 'sqlite'],
])('each server has one post a day under faults (seed %s, %s)', async (seed, store) => {
  const { broken, posts } = await simulatePosts(seed, undefined, store);
  expect(broken).toEqual([]);
  expect(posts).toBeGreaterThan(20);
});
