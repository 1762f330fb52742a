import type { CommandData, Person } from '../standin/shapes.ts';
import type { Definition, Member, Suggestion } from './protocol.ts';
import {
  choicesOf,
  commandData,
  type Options,
  type Runnable,
  readOptions,
  runnables,
  splitCommand,
  USER,
} from './typed-command.ts';

/** A line that names a command, split at the word that is being typed. */
interface Unfinished {
  command: Runnable;
  filled: Options;
  /** The option that the last word is labelled with, if it is. */
  name?: string;
  /** The last word without its label, and all that comes before it. */
  begun: string;
  line: string;
}

/** What could come next on a line that `you` have begun. */
export function suggest(
  text: string,
  commands: readonly Definition[],
  members: Member[],
  you?: Member,
): Suggestion[] {
  const describe = (item: Definition) =>
    item.description_localizations?.[you?.locale ?? ''] ?? item.description;
  if (!splitCommand(text, commands)) {
    const begun = text.trimStart().toLowerCase();
    return runnables(commands)
      .filter(({ title }) => begun && (title.startsWith(begun) || title.includes(begun.replace(/^\/?/, ' '))))
      .map((command) => ({ label: command.title, hint: describe(command), text: `${command.title} ` }));
  }

  const unfinished = readUnfinished(text, commands, members);
  if (!unfinished) return [];
  const { command, filled, name, begun, line } = unfinished;
  const isBegun = (label: string) => bare(label).startsWith(bare(begun));

  return (command.options ?? [])
    .filter((option) => !(option.name in filled) && (!name || option.name === name))
    .flatMap((option) => {
      if (!name && option.type !== USER) {
        return { label: `${option.name}:`, hint: describe(option), text: `${line}${option.name}:` };
      }
      return values(option, members, you).map((value) => ({ ...value, text: `${line}${value.label} ` }));
    })
    .filter(({ label }) => isBegun(label));
}

/** What to ask the bot, if the line ends in an option whose values the bot suggests. */
export function questionForBot(
  text: string,
  commands: readonly Definition[],
  people: Person[],
): { command: CommandData; focused: string; line: string } | undefined {
  const unfinished = readUnfinished(text, commands, people);
  if (!unfinished) return undefined;
  const { command, filled, name, begun, line } = unfinished;
  const option = command.options?.find((one) => one.name === name && one.autocomplete);
  return (
    option && {
      command: commandData(command, { ...filled, [option.name]: begun }),
      focused: option.name,
      line,
    }
  );
}

function readUnfinished(
  text: string,
  commands: readonly Definition[],
  people: Person[],
): Unfinished | undefined {
  const [command, rest] = splitCommand(text, commands) ?? [];
  if (!command || !rest) return undefined;
  const [word = '', name, begun = ''] = /(?<= )(?:([\w-]+)[:=] ?)?(\S*)$/.exec(rest) ?? [];
  const filled = readOptions(rest.slice(0, rest.length - word.length), command, people);
  if (typeof filled === 'string') return undefined;
  return { command, filled, name, begun, line: command.title + rest.slice(0, rest.length - begun.length) };
}

function values(option: Definition, members: Member[], you?: Member): Omit<Suggestion, 'text'>[] {
  if (option.type !== USER) {
    return (choicesOf(option) ?? []).map(({ name, value }) => ({
      label: String(value),
      hint: name === String(value) ? '' : name,
    }));
  }
  const hint = ({ bot, isHere }: Member) => (bot ? 'the computer' : isHere ? 'here now' : 'no window open');
  const place = (member: Member) => (member.id === you?.id ? 1 : member.isHere ? 0 : 2);
  return members
    .toSorted((a, b) => place(a) - place(b))
    .map((member) => ({ label: `@${member.name}`, hint: member.id === you?.id ? 'you' : hint(member) }));
}

function bare(word: string): string {
  return word.replace(/^@/, '').toLowerCase();
}
