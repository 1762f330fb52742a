import { plainText } from '../../core/text/plain-text.ts';

/** A time in UTC, to the minute. */
export function when(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Stored JSON as indented lines, with each value on the line of its name. */
export function outline(value: object, indent = '  '): string[] {
  return Object.entries(value).flatMap(([key, part]) => {
    const name = `${indent}${plainText(key)
      .replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/ ms$/, ' (ms)')}:`;
    const isFlat = Array.isArray(part)
      ? !part.some(isObject)
      : !isObject(part) || Object.keys(part).length === 0;
    return isFlat ? [`${name} ${inWords(key, part)}`] : [name, ...outline(part, `${indent}  `)];
  });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function inWords(key: string, value: unknown): string {
  if (typeof value === 'number' && /^at$|At$/.test(key)) return value ? when(value) : 'never';
  return plainText(Object.values(isObject(value) ? value : [value]).join(', ')) || 'none';
}
