export interface Numbers {
  /** A number with its noun: `count(2, 'card', 'cards')`. */
  count(amount: number, one: string, other: string): string;
  /** The form that goes with a number, without the number. */
  plural(amount: number, one: string, other: string): string;
  whole(amount: number): string;
  /** To a hundredth of a second. */
  seconds(ms: number): string;
  /** To a tenth of a second. */
  tenths(ms: number): string;
  /** A day, counted from 1 January 1970. */
  date(day: number): string;
  /** A month, counted from January 1970, with its year. */
  month(month: number, style?: 'long' | 'short'): string;
  /** The same with no year, to start a line. */
  monthAlone(month: number): string;
}

/** Every locale of Discord's has this form, and `Intl` throws at some others. */
const LOCALE = /^[a-z]{2}(-([A-Z]{2}|\d{3}))?$/;

/** `Intl` is reached only on use, because loading its data would slow every cold start. */
export function numbersIn(locale: string): Numbers {
  const locales = LOCALE.test(locale) ? [locale, 'en-US'] : ['en-US'];
  const formats: Intl.NumberFormat[] = [];
  let rules: Intl.PluralRules | undefined;

  function plural(amount: number, one: string, other: string): string {
    rules ??= new Intl.PluralRules(locales);
    return rules.select(amount) === 'one' ? one : other;
  }

  function decimal(amount: number, digits: number): string {
    formats[digits] ??= new Intl.NumberFormat(locales, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return formats[digits].format(amount);
  }

  function dated(time: number, options: Intl.DateTimeFormatOptions): string {
    return new Date(time).toLocaleDateString(locales, { year: 'numeric', ...options, timeZone: 'UTC' });
  }

  return {
    plural,
    count: (amount, one, other) => `${amount} ${plural(amount, one, other)}`,
    whole: (amount) => decimal(amount, 0),
    seconds: (ms) => `${decimal(ms / 1000, 2)}s`,
    tenths: (ms) => `${decimal(ms / 1000, 1)}s`,
    date: (day) => dated(Date.UTC(1970, 0, 1 + day), { day: 'numeric', month: 'short' }),
    month: (month, style = 'long') => dated(Date.UTC(1970, month), { month: style }),
    monthAlone: (month) =>
      dated(Date.UTC(1970, month), { month: 'long', year: undefined }).replace(/^./, (first) =>
        first.toUpperCase(),
      ),
  };
}
