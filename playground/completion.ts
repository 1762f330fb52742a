import type { Definition, Member } from './protocol.ts';
import { choicesOf, readOptions, runnables, splitCommand, USER } from './typed-command.ts';

export interface Suggestion {
  label: string;
  hint: string;
  /** The whole line, once this is chosen. */
  text: string;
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
  const split = splitCommand(text, commands);
  if (!split) {
    const begun = text.trimStart().toLowerCase();
    return runnables(commands)
      .filter(({ title }) => begun && (title.startsWith(begun) || title.includes(begun.replace(/^\/?/, ' '))))
      .map((command) => ({ label: command.title, hint: describe(command), text: `${command.title} ` }));
  }

  const [command, rest] = split;
  const [word = '', name, begun = ''] = /(?<= )(?:([\w-]+)[:=] ?)?(\S*)$/.exec(rest) ?? [];
  const filled = readOptions(rest.slice(0, rest.length - word.length), command, members);
  if (rest === '' || typeof filled === 'string') return [];
  const line = command.title + rest.slice(0, rest.length - begun.length);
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
