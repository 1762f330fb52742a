const MAX_NAME_LENGTH = 32;

export function tidyName(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^[@ ]+| $/g, '');
}

/** Names are told apart because `@name` is how a command picks someone. */
export function nameProblem(name: string, others: { name: string }[]): string | undefined {
  if (name === '' || name.length > MAX_NAME_LENGTH)
    return `A name is 1 to ${MAX_NAME_LENGTH} characters long.`;
  const isTaken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken ? `Someone else is called ${name}. Choose another name.` : undefined;
}
