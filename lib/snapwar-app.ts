import { App, Tags, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { type BotSettings, BotStack } from './bot-stack.ts';
import { DataStack } from './data-stack.ts';

interface SnapwarAppProps extends BotSettings {
  /** Without it, the region of the AWS profile. */
  region?: string;
  /** Without it, the folder that the CDK command line names, or a temporary one. */
  outdir?: string;
}

/** Both stacks. A finding of cdk-nag or of CDK's own validator fails the synth. */
export class SnapwarApp extends App {
  readonly data: DataStack;
  readonly bot: BotStack;

  constructor({ region, outdir, ...settings }: SnapwarAppProps) {
    // The flags are here and not in cdk.json, so that tests synthesize exactly what is deployed.
    super({
      outdir,
      context: {
        '@aws-cdk/core:validateAgainstDefaultRules': true,
        '@aws-cdk/core:defaultCrossStackReferences': 'strong',
      },
    });
    const name = `Snapwar-${settings.stage}`;
    const env = { region };
    this.data = new DataStack(this, `${name}-Data`, { env });
    this.bot = new BotStack(this, `${name}-Bot`, { env, table: this.data.table, settings });
    Tags.of(this).add('snapwar:stage', settings.stage);
    Validations.of(this).addPlugins(new AwsSolutionsChecks(this));
  }
}
