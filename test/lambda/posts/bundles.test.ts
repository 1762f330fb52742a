import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { bundleOptions } from '../../../lib/functions.ts';

async function sourcesOf(name) {
  const options = { ...bundleOptions(name, 'unused'), packages: 'external', minify: false };
  const { metafile } = await build({ ...options, metafile: true, write: false });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  return [...Object.keys(metafile.inputs), ...imported];
}

const isTheSweeps = (path) => /posts\/sweep\/|client-ssm/.test(path);

test.each(['interactions', 'dealer'])(
  'no chunk of the %s bundle holds the sweep, or can fetch the token',
  async (name) => {
    expect((await sourcesOf(name)).filter(isTheSweeps)).toEqual([]);
  },
);

test("the poster's bundle holds both", async () => {
  expect(await sourcesOf('poster')).toEqual(
    expect.arrayContaining(['lambda/posts/sweep/visit.ts', '@aws-sdk/client-ssm']),
  );
});
