import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { followLinks } from '../support/links.ts';
import { newFolder } from '../support/temporary.ts';

/** npm packs these whatever package.json lists. */
const ALWAYS_PACKED = ['README.md', 'LICENSE', 'package.json'];

function filesAt(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(path, { recursive: true }).map((file) => `${path}/${file.replaceAll(sep, '/')}`);
}

test('every link in the manual leads to a file that is packed with it, and to a heading there', () => {
  const packed = JSON.parse(readFileSync('package.json', 'utf8')).files.filter((path) => path !== 'dist');
  const { followed, broken } = followLinks('.', [...ALWAYS_PACKED, ...packed].flatMap(filesAt));
  expect(broken).toEqual([]);
  expect(followed).toBeGreaterThan(20);
});

test('a missing file, picture or heading is found, and code and other sites are left alone', () => {
  const root = newFolder();
  mkdirSync(join(root, 'docs'), { recursive: true });
  writeFileSync(
    join(root, 'docs/a.md'),
    '# Use `/snap`, *now*\n\n## Twice\n\n## Twice\n\n[up](../README.md#top)',
  );
  const good =
    '[a](docs/a.md#use-snap-now) [b](docs/a.md#twice-1) [c](docs/) [d](https://a.invalid) `[e](no.md)`';
  const bad =
    '[f](docs/A.md) [g](docs/a.md#twice-2) [h](#no) ![i](no.png) <img src="no.gif"> [j][k]\n\n[k]: ../k.md';
  writeFileSync(join(root, 'README.md'), `# Top\n\n${good}\n\n${bad}`);
  expect(followLinks(root, ['README.md', 'docs/a.md']).broken).toEqual(
    ['docs/A.md', 'docs/a.md#twice-2', '#no', 'no.png', 'no.gif', '../k.md'].map(
      (link) => `README.md: ${link}`,
    ),
  );
});
