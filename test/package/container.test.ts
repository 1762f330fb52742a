import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { installed } from '../../simulation/moto.ts';
import { newcomer } from '../setup/newcomer.ts';
import { BOB, HERE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { soon, start, withoutProjectSettings } from './program.ts';

const WITH_INSTALL_MS = 600_000;
/** Stands in for the image's own user. */
const NOBODY = 65_534;

/** Follows the Dockerfile with no engine: each stage is a folder, which its absolute paths are moved into. */
function buildImage(PATH) {
  const context = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm);
  const stages = [];
  for (const [, step, text] of readFileSync('Dockerfile', 'utf8').matchAll(/^([A-Z]+) (.*)/gm)) {
    if (step === 'FROM') stages.push({ root: newFolder() });
    const stage = stages.at(-1);
    const cwd = join(stage.root, stage.WORKDIR ?? '');
    for (const folder of [cwd, join(stage.root, 'usr/local/bin')]) mkdirSync(folder, { recursive: true });
    const run = (line, from = cwd) =>
      execFileSync('sh', ['-c', line], {
        cwd: from,
        env: { ...withoutProjectSettings(), PATH },
        stdio: 'pipe',
      });
    const [, from, to] = text.split(' ');
    if (step === 'RUN')
      run(text.replaceAll(' /', ` ${stage.root}/`).replace(/(-[og]) node/g, `$1 ${NOBODY}`));
    else if (text === '. .') run(`cp -R ${context.join(' ')} ${cwd}`, '.');
    else if (step === 'COPY')
      cpSync(join(stages[0].root, from), join(stage.root, to), { recursive: true, verbatimSymlinks: true });
    else stage[step] = text;
  }
  return stages.at(-1);
}

// Only root can become another user.
test.skipIf(process.getuid?.() !== 0)(
  "the Dockerfile's steps give a bot that is not root, and keeps all that it saves in one volume",
  async () => {
    const { chat, environment } = await newcomer();
    const image = buildImage(`${dirname(installed('node'))}:${process.env.PATH}`);
    expect(image).toMatchObject({ USER: 'node', WORKDIR: image.VOLUME });
    expect(readFileSync('compose.yaml', 'utf8')).toContain(`- data:${image.VOLUME}\n`);
    expect(readFileSync('compose.yaml', 'utf8')).toMatch(/env_file:\n +- path: \.env\n/);
    expect(JSON.parse(image.CMD)).toContain('--stay');
    expect(existsSync(join(image.root, 'app/node_modules/tsx'))).toBe(false);

    chmodSync(image.root, 0o755);
    const volume = join(image.root, image.VOLUME);
    const PATH = [join(image.root, 'usr/local/bin'), dirname(installed('node')), process.env.PATH].join(':');
    const [command, ...args] = [image.ENTRYPOINT, image.CMD].flatMap((list) => JSON.parse(list));
    for (const cards of [/^done +Card pictures/m, /^ok +Card pictures/m]) {
      const bot = start(command, args, {
        cwd: volume,
        env: { ...environment, PATH },
        uid: NOBODY,
        gid: NOBODY,
      });
      await soon(() => expect(bot.stdout + bot.stderr).toContain('Snapwar is connected'));
      expect((await chat.command(BOB, HERE, { name: 'snap', subcommand: 'stats' })).ok).toBe(true);
      bot.child.kill();
      expect([await bot.exited, bot.stdout]).toEqual([0, expect.stringMatching(cards)]);
    }
    expect(readdirSync(volume).sort()).toEqual(['.env', '.snapwar']);
    expect(statSync(join(volume, '.snapwar')).uid).toBe(NOBODY);
    expect(readFileSync(join(volume, '.env'), 'utf8')).not.toContain(environment.DISCORD_BOT_TOKEN);
  },
  WITH_INSTALL_MS,
);
