import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs a file of bin/ from source in `folder`, out of reach of the developer's own .env and AWS profile. */
export function runScript(name, args, folder, settings) {
  const script = fileURLToPath(new URL(`../../bin/${name}`, import.meta.url));
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    USERPROFILE: folder,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    CDK_DISABLE_VERSION_CHECK: 'true',
    DISCORD_API_URL: process.env.DISCORD_API_URL,
    ...settings,
  };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ['--import', TSX, script, ...args],
      { cwd: folder, env },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
