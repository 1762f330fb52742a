import { parseCardEmojis } from '../lambda/drawing/card-emojis.ts';
import { allowedServersFrom, publicKeyFrom, type Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { postsFromAws, stageFrom, tokenParameterFrom } from '../setup/stage.ts';

interface StackSettings {
  stage: string;
  region?: string;
  tokenParameter?: string;
  publicKey: string;
  dealerConcurrency: number;
  alarmTicksPerMinute: number;
  alarmEmail?: string;
  cardEmojis?: string;
  allowedServers?: string[];
  privacyPolicyUrl?: string;
  discordApiUrl?: string;
}

/** Checks every setting that the stacks take, so that a slip costs a line and not a rollback. */
export function stackSettingsFrom(settings: Settings): StackSettings {
  function checked(name: string, rule: string, isValid: (value: string) => boolean): string | undefined {
    const value = settings[name];
    if (value !== undefined && !isValid(value)) throw new UsageError(`${name} must be ${rule}`);
    return value;
  }
  function whole(name: string, least: number, most: number, fallback: number): number {
    const isInRange = (value: string): boolean => /^\d+$/.test(value) && +value >= least && +value <= most;
    return Number(checked(name, `a whole number from ${least} to ${most}`, isInRange) ?? fallback);
  }
  const url = (name: string): string | undefined =>
    checked(name, 'an https:// address of at most 512 characters', isWebAddress);

  return {
    publicKey: publicKeyFrom(settings),
    stage: stageFrom(settings),
    tokenParameter: postsFromAws(settings) ? tokenParameterFrom(settings) : undefined,
    region: checked(
      settings.AWS_REGION ? 'AWS_REGION' : 'AWS_DEFAULT_REGION',
      'a region code, such as us-east-1',
      (region) => /^[a-z]+(-[a-z]+)+-\d+$/.test(region),
    ),
    // Half of a new account's limit of 10, so that presses still get through.
    dealerConcurrency: whole('DEALER_CONCURRENCY', 2, 1000, 5),
    // Ten games at once, at the fastest pace.
    alarmTicksPerMinute: whole('ALARM_TICKS_PER_MINUTE', 1, 1_000_000, 300),
    alarmEmail: checked('ALARM_EMAIL', 'one email address', (email) =>
      /^[^\s@<]+@[^\s@]+\.\w[\w-]+$/.test(email),
    ),
    cardEmojis: checked('CARD_EMOJIS', '52 emoji ids: run "npx snapwar setup" to write them', areCardEmojis),
    allowedServers: allowedServersFrom(settings),
    privacyPolicyUrl: url('PRIVACY_POLICY_URL'),
    discordApiUrl: url('DISCORD_API_URL'),
  };
}

function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/.test(text) && text.length <= 512 && URL.canParse(text);
}

function areCardEmojis(text: string): boolean {
  try {
    return parseCardEmojis(text).size > 0;
  } catch {
    return false;
  }
}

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
