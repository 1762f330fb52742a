import { deploy } from '../deploy/deploy.ts';
import { readSettings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';

try {
  await deploy(readSettings(), process.argv.slice(2));
} catch (error) {
  for (const fault of error instanceof AggregateError ? error.errors : [error]) {
    console.error(`error: ${fault.message}`);
  }
  process.exitCode = error instanceof UsageError || error instanceof AggregateError ? 2 : 1;
}
