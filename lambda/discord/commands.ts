import { isAllowed } from '../../core/games/allowed.ts';
import type { Choices, Command, Option } from '../door/index.ts';
import { LINES, linesIn } from '../languages/catalogue.ts';
import type { Lines } from '../languages/en.ts';
import { RESPONSE } from './constants.ts';
import type { TypedCommand } from './interaction.ts';
import { type Reply, type Request, tell } from './request.ts';

/** Discord's limits. */
const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

export type SlashCommand = Command<Request, Reply>;

/** Makes one command of those that share a name. */
export function joinModes(commands: SlashCommand[]): SlashCommand[] {
  return commands.flatMap((first): SlashCommand | [] => {
    const sharing = commands.filter(({ name }) => name === first.name);
    if (sharing[0] !== first) return [];
    if (sharing.length === 1) return first;
    const modes = sharing.flatMap(({ mode }) => mode ?? []);
    const mode: Option = {
      allowed: modes.map(({ name }) => name),
      async description(locale) {
        const each = modes.map(async ({ name, description }) => `${name}: ${await description(locale)}`);
        return (await Promise.all(each)).join(' · ');
      },
    };
    return {
      ...first,
      options: Object.assign({ ...first.options, mode }, ...sharing.map(({ options }) => options)),
      run(request, { mode: wanted, ...given }) {
        const chosen = sharing.find(({ mode, options }) =>
          wanted
            ? mode?.name === wanted
            : (!mode?.needs || mode.needs in given) && Object.keys(given).every((name) => name in options),
        );
        return (chosen ?? first).run(request, given);
      },
    };
  });
}

/** Runs the command, or says what is wrong with an option. */
export async function runCommand(
  request: Request,
  { options, run }: SlashCommand,
  typed: TypedCommand,
): Promise<Reply> {
  const given: Record<string, unknown> = {};
  for (const [name, { allowed, required }] of Object.entries(options)) {
    if (!typed.options.has(name) && !required) continue;
    given[name] = readOption(allowed, typed.options.get(name), typed);
    if (given[name] !== null) continue;
    return tell(request, async (locale) => {
      const { replies } = await linesIn(LINES, locale);
      return replies.badOption(name, await expected(allowed, replies, locale));
    });
  }
  return run(request, given);
}

/** Answers someone who is typing an option. */
export async function suggest(
  { locale }: Request,
  command: SlashCommand | undefined,
  { options, focused = '' }: TypedCommand,
): Promise<Reply> {
  const allowed = command?.options[focused]?.allowed;
  const all =
    allowed && hasSuggestions(allowed)
      ? await allowed.suggest(String(options.get(focused) ?? ''), locale)
      : [];
  const choices = all.slice(0, MOST_SUGGESTIONS).map(({ name, value }) => ({
    name: name.length > LONGEST_SUGGESTION ? `${name.slice(0, LONGEST_SUGGESTION - 1)}…` : name,
    value,
  }));
  return { type: RESPONSE.suggest, data: { choices } };
}

export function hasSuggestions(allowed: Option['allowed']): allowed is Choices<string> {
  return allowed !== 'user' && 'suggest' in allowed;
}

/** `null` if it is not allowed. */
function readOption(allowed: Option['allowed'], value: unknown, { users }: TypedCommand): unknown {
  if (allowed === 'user') return users.get(value) ?? null;
  if (hasSuggestions(allowed)) return typeof value === 'string' ? allowed.read(value) : null;
  return isAllowed(allowed, value) ? value : null;
}

async function expected(
  allowed: Option['allowed'],
  replies: Lines['replies'],
  locale: string,
): Promise<string> {
  if (allowed === 'user') return replies.someone;
  if (hasSuggestions(allowed)) return allowed.expected(locale);
  return 'min' in allowed ? replies.range(allowed.min, allowed.max) : replies.oneOf(allowed.join(', '));
}
