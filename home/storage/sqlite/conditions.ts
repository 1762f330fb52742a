// DynamoDB's conditions and updates, applied to an item in hand.
import type { Attributes, Change, Condition, Item, Path } from '../../../lambda/store/table.ts';

function valueAt(item: Attributes, steps: (string | number)[]): Attributes[string] {
  return steps.reduce<Attributes[string]>((value, step) => (value as Attributes | undefined)?.[step], item);
}

export function holds(condition: Condition, item: Attributes): boolean {
  if ('all' in condition) return condition.all.every((part) => holds(part, item));
  if ('any' in condition) return condition.any.some((part) => holds(part, item));
  const value = valueAt(item, [condition[0]].flat());
  if (condition.length === 2) return (value === undefined) === (condition[1] === 'absent');
  const [, sign, other] = condition;
  const comparable = typeof other === 'string' ? ['string'] : ['number', 'bigint'];
  if (value === undefined || !comparable.includes(typeof value)) return false;
  return sign.includes(value < other ? '<' : value > other ? '>' : '=');
}

export function changed(item: Item, { set = {}, append, remove = [] }: Change): Item {
  function placeOf(path: Path): [holder: Attributes, step: string | number] {
    const steps = [path].flat();
    return [(valueAt(item, steps.slice(0, -1)) ?? {}) as Attributes, steps.at(-1) as string | number];
  }
  for (const [name, value] of Object.entries(set)) if (value !== undefined) item[name] = value;
  if (append) {
    const [holder, step] = placeOf(append[0]);
    holder[step] = [holder[step] ?? [], [append[1]]].flat();
  }
  for (const [holder, step] of remove.map(placeOf)) {
    if (Array.isArray(holder)) holder.splice(Number(step), 1);
    else delete holder[step];
  }
  return item;
}
