export interface Numbers {
  /** A number with its noun: `count(2, 'card', 'cards')`. */
  count(amount: number, one: string, other: string): string;
  /** The form that goes with a number, without the number. */
  plural(amount: number, one: string, other: string): string;
  seconds(ms: number): string;
  /** From the form `2027-01`. */
  month(name: string): string;
}

/** `Intl` is reached only on use, because loading its data would slow every cold start. */
export function numbersIn(locale: string): Numbers {
  let rules: Intl.PluralRules | undefined;
  let decimal: Intl.NumberFormat | undefined;

  function plural(amount: number, one: string, other: string): string {
    rules ??= new Intl.PluralRules(locale);
    return rules.select(amount) === 'one' ? one : other;
  }

  return {
    plural,
    count: (amount, one, other) => `${amount} ${plural(amount, one, other)}`,
    month: (name) =>
      new Date(name).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
    seconds(ms) {
      decimal ??= new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
      return `${decimal.format(ms / 1000)}s`;
    },
  };
}
