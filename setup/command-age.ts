import manifest from '../package.json' with { type: 'json' };

const MOST_NAMED = 5;

interface Named {
  name: string;
  options?: readonly Named[];
}

/** Says whether the commands that Discord holds are from an older version. Only their names are compared. */
export function ageOf(wanted: readonly Named[], registered: readonly Named[]): string | undefined {
  if (registered.length === 0) return undefined;
  const [unknown, lacking] = [absentFrom(wanted, registered), absentFrom(registered, wanted)];
  const version = `Snapwar ${manifest.version}`;
  if (lacking.length > 0) return `Discord's are older than ${version}'s, and lack ${some(lacking)}`;
  if (unknown.length > 0)
    return `Discord's are from another version than ${version}, which has no ${some(unknown)}`;
  return undefined;
}

/** Those of `items`, or of their options, that `others` does not have, as in `/snap party rule`. */
function absentFrom(others: readonly Named[], items: readonly Named[], prefix = '/'): string[] {
  return items.flatMap(({ name, options = [] }) => {
    const other = others.find((one) => one.name === name);
    return other ? absentFrom(other.options ?? [], options, `${prefix}${name} `) : `${prefix}${name}`;
  });
}

function some(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}
