import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newcomer } from '../setup/newcomer.ts';
import { followLinks } from '../support/links.ts';
import { withoutProjectSettings } from './program.ts';

const INSTALL_MS = 600_000;
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

const TYPED_PROGRAM = `
import { Card, Deck, deserialize, MultiDS, playSnap, playWar, serialize } from 'snapwar';
import type { PrimQ, Reorder, SnapEvent } from 'snapwar';

const pile = new MultiDS<Card>(2);
const queue: PrimQ<Card> & Reorder = pile;
queue.addItem(new Card(Card.Suits.Spades, Card.Ranks.Ace));
// @ts-expect-error: this passes only if the types are more than \`any\`.
new MultiDS<Card>(1).addItem('AS');
const events: SnapEvent[] = [...playSnap({ players: 3 })];
console.log(\`\${deserialize(serialize(pile)).top()}\`, new Deck().size(), events[0].type, [...playWar()][1].type);
`;

/** Prints every package and built-in module that an import asks for. */
const IMPORT_LOGGER = `
import { writeSync } from 'node:fs';
export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.')) writeSync(1, specifier + '\\n');
  return next(specifier, context);
}
`;

const root = mkdtempSync(join(tmpdir(), 'snapwar-package-'));
const clone = join(root, 'clone');

function run(cwd, command, args, input = '') {
  return execFileSync(command, args, { cwd, input, encoding: 'utf8', stdio: 'pipe', timeout: INSTALL_MS });
}

function tarball() {
  run(clone, 'npm', ['ci', '--ignore-scripts', ...QUIET]);
  return join(clone, run(clone, 'npm', ['pack', '--silent']).trim().split('\n').at(-1));
}

// Packing rebuilds dist/, so it is done in a clone. What is tested is the committed HEAD.
beforeAll(() => void run('.', 'git', ['clone', '--quiet', '.', clone]));
afterAll(() => rmSync(root, { recursive: true, force: true }));

describe('in a clone on a server', () => {
  const snapwar = () => run(clone, process.execPath, ['bin/snapwar.cjs', 'snap', '2', '1']);
  const install = (flags, settings) => {
    rmSync(join(clone, 'dist'), { recursive: true, force: true });
    const env = { ...withoutProjectSettings(), ...settings };
    return spawnSync('npm', ['ci', ...flags, ...QUIET], { cwd: clone, env, encoding: 'utf8' });
  };

  test(
    'NODE_ENV=production npm ci --omit=dev builds',
    () => {
      expect(install(['--omit=dev'], { NODE_ENV: 'production' }).status).toBe(0);
      expect(snapwar()).toContain('Game over');
    },
    INSTALL_MS,
  );

  test(
    'an install without its native tools, and the command that it left unbuilt, say what to run',
    () => {
      expect(install(['--omit=optional'])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('run "npm ci --include=dev --include=optional"'),
      });
      expect(snapwar).toThrow('is not built: run "npm ci && npm run build"');
    },
    INSTALL_MS,
  );
});

describe.each([
  ['npm-pack', tarball],
  ['git-url', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (name, source) => {
  const project = join(root, name);
  const snapwar = join(project, 'node_modules/.bin/snapwar');

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    run(project, 'npm', ['install', source(), ...QUIET]);
  }, INSTALL_MS);

  test('snapwar snap plays a game', () => {
    expect(run(project, snapwar, ['snap', '4', '200'])).toMatch(/Round 1\n.*Game over/s);
  });

  test('the whole manual is there, and each of its links resolves', () => {
    const installed = join(project, 'node_modules/snapwar');
    const files = readdirSync(installed, { recursive: true }).filter(
      (file) => !file.startsWith('node_modules'),
    );
    const manual = run(clone, 'git', ['ls-files', 'docs', 'README.md', 'CHANGELOG.md']).trim().split('\n');
    expect(files).toEqual(expect.arrayContaining(manual));
    const { followed, broken } = followLinks(installed, files);
    expect(broken).toEqual([]);
    expect(followed).toBeGreaterThan(20);
  });

  test('snapwar war plays from a pipe', () => {
    expect(run(project, snapwar, ['war'], 'BOB\nSUE\nn\n')).toMatch(/(BOB|SUE) Wins! Congratulations/);
  });

  test('snapwar play serves the playground, with its scripts and styles', async () => {
    const server = spawn(snapwar, ['play', '--port', '0', '--data', 'data'], {
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(server, 'exit');
    onTestFinished(async () => {
      server.kill();
      await exited;
    });
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
      if (url) break;
    }
    expect(url, 'the URL that it prints when ready').toBeDefined();
    const page = await (await fetch(url)).text();
    const assets = page.match(/(?<=(src|href)=")[\w./-]+\.(js|css)(?=")/g) ?? [];
    expect(assets).not.toEqual([]);
    for (const asset of assets) expect((await fetch(new URL(asset, url))).status, asset).toBe(200);
  });

  test('snapwar setup uploads the packed cards, and doctor then finds no fault', async () => {
    const { discord, environment, folder, startBot } = await newcomer();
    const options = { cwd: folder, env: { PATH: process.env.PATH, ...environment } };
    // Not `run`: the stand-in answers from this process.
    const command = (...args) => promisify(execFile)(snapwar, args, options);

    await command('setup', '--endpoint', await startBot());
    expect(new Set(discord.emojis.map(({ png }) => png)).size).toBe(52);
    expect((await command('doctor')).stdout).toMatch(/^ok +Endpoint/m);
  });

  test('a typed program compiles and runs', () => {
    writeFileSync(join(project, 'program.ts'), TYPED_PROGRAM);
    cpSync(join(project, 'node_modules/snapwar/examples'), join(project, 'examples'), { recursive: true });
    const sources = ['program.ts', 'examples/assig1a.ts', 'examples/a1help.ts', 'examples/tactics.ts'];
    run(project, resolve('node_modules/.bin/tsc'), [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      ...sources,
    ]);
    expect(run(project, process.execPath, ['program.js'])).toBe('Ace-of-Spades 52 deal battle\n');
  });

  test.each([
    ['a1help', 'Card 1 is Seven-of-Diamonds'],
    ['assig1a', '0 added to Q'],
    ['tactics', 'games against hard'],
  ])('the example %s runs as it is packed', (example, line) => {
    expect(run(project, process.execPath, [`node_modules/snapwar/dist/examples/${example}.js`])).toContain(
      line,
    );
  });

  test('importing the library loads no AWS or Discord code', () => {
    writeFileSync(join(project, 'logger.js'), IMPORT_LOGGER);
    const script =
      "(await import('node:module')).register('./logger.js', import.meta.url); await import('snapwar');";
    const imports = run(project, process.execPath, ['--input-type=module', '--eval', script])
      .trim()
      .split('\n');
    expect(new Set(imports.map((specifier) => specifier.split('/')[0]))).toEqual(
      new Set(['snapwar', 'node:crypto']),
    );
  });
});
