import type { Settings } from '../machine/settings.ts';

const WITHOUT_FUNCTION_URLS = [
  'ap-east-2',
  'ap-south-2',
  'ap-southeast-4',
  'ap-southeast-5',
  'ap-southeast-6',
  'ap-southeast-7',
  'ca-west-1',
  'eu-central-2',
  'eu-south-2',
  'il-central-1',
  'me-central-1',
];

/** A deploy to one of these would fail only after it had made the table. */
export function regionFault(region: string | undefined, settings: Settings): string | undefined {
  const isWaived = /^(true|yes|1)$/i.test(settings.ALLOW_ANY_REGION ?? '');
  if (isWaived || !WITHOUT_FUNCTION_URLS.includes(region ?? '')) return undefined;
  return (
    `${region} has no Lambda Function URLs, which the bot needs: put another AWS_REGION in .env, ` +
    'or ALLOW_ANY_REGION=true if AWS has added them there'
  );
}
