import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { TABLE } from './schema.ts';
import type { Attributes, Change, Condition, Item, Path, Table, Value } from './table.ts';

/** An item in DynamoDB's own notation, in which each value names its type. */
export type DynamoItem = Record<string, AttributeValue>;

/** A range of keys includes both of its ends, so this stands for "above zero". */
const LEAST_SCORE = 1e-9;

/** Makes one call to a service of AWS. Its input and its output have the shapes that the SDK gives them. */
export type AwsCall = (action: string, input: object, signal?: AbortSignal) => Promise<unknown>;

/** The parts of DynamoDB's answers that are read. */
interface Output {
  Item?: DynamoItem;
  Attributes?: DynamoItem;
  Items?: DynamoItem[];
  LastEvaluatedKey?: DynamoItem;
}

export function dynamoTable(call: AwsCall, TableName: string, deadline?: AbortSignal): Table {
  const send = (action: 'GetItem' | 'PutItem' | 'UpdateItem' | 'Query', input: object): Promise<Output> =>
    call(action, { TableName, ...input }, deadline) as Promise<Output>;

  return {
    async get({ pk, sk }) {
      const { Item } = await send('GetItem', { Key: toDynamo({ pk, sk }), ConsistentRead: true });
      return Item ? fromDynamo(Item) : null;
    },

    async put(item, condition) {
      const input = { Item: toDynamo(item), ...expressions({ condition }) };
      return (await send('PutItem', input).catch(failedCondition)) !== null;
    },

    async update({ pk, sk }, change, condition) {
      const input = { Key: toDynamo({ pk, sk }), ...expressions({ change, condition }) };
      const output = await send('UpdateItem', { ...input, ReturnValues: 'ALL_NEW' }).catch(failedCondition);
      return output && fromDynamo(output.Attributes ?? {});
    },

    async query(pk, prefix = '', from = prefix) {
      const items: Item[] = [];
      let ExclusiveStartKey: DynamoItem | undefined;
      do {
        const page = await send('Query', {
          ExclusiveStartKey,
          ConsistentRead: true,
          KeyConditionExpression: `pk = :pk${from && ' AND sk BETWEEN :from AND :to'}`,
          ExpressionAttributeValues: toDynamo({
            ':pk': pk,
            ...(from && { ':from': from, ':to': `${prefix}\uffff` }),
          }),
        });
        items.push(...(page.Items ?? []).map(fromDynamo));
        ExclusiveStartKey = page.LastEvaluatedKey;
      } while (ExclusiveStartKey);
      return items;
    },

    async rank(IndexName, scope, Limit, atMost = Number.MAX_SAFE_INTEGER) {
      const { partitionKey, sortKey, isLowestBest } = TABLE.indexes[IndexName];
      const { Items = [] } = await send('Query', {
        IndexName,
        Limit,
        ScanIndexForward: isLowestBest,
        KeyConditionExpression: '#scope = :scope AND #score BETWEEN :least AND :most',
        ExpressionAttributeNames: { '#scope': partitionKey, '#score': sortKey },
        ExpressionAttributeValues: toDynamo({ ':scope': scope, ':least': LEAST_SCORE, ':most': atMost }),
      });
      return Items.map(fromDynamo).map((item) => ({ pk: item.pk, score: Number(item[sortKey]) }));
    },
  };
}

export function toDynamo(attributes: Attributes): DynamoItem {
  return marshall(attributes, { removeUndefinedValues: true });
}

export function fromDynamo(item: DynamoItem): Item {
  return unmarshall(item) as Item;
}

export function failedCondition(error: Error): null {
  if (error.name === 'ConditionalCheckFailedException') return null;
  throw error;
}

/** The parts of a request that spell out a change and a condition, with a placeholder for each name and value. */
export function expressions({ change, condition }: { change?: Change; condition?: Condition }): object {
  const names: Record<string, string> = {};
  const values: Attributes = {};

  function hold<Held>(held: Record<string, Held>, sign: string, content: Held): string {
    const placeholder = sign + Object.keys(held).length;
    held[placeholder] = content;
    return placeholder;
  }
  const value = (content: Value): string => hold(values, ':v', content);
  const step = (part: string | number): string =>
    typeof part === 'number' ? `[${part}]` : `.${hold(names, '#n', part)}`;
  const path = (parts: Path): string => [parts].flat().map(step).join('').slice(1);

  // DynamoDB refuses brackets that are doubled, so only a group within a group has them.
  function test(part: Condition, depth = 0): string {
    if (Array.isArray(part)) {
      if (part.length === 3) return `${path(part[0])} ${part[1]} ${value(part[2])}`;
      return `attribute_${part[1] === 'absent' ? 'not_' : ''}exists(${path(part[0])})`;
    }
    const [parts, word] = 'all' in part ? [part.all, ' AND '] : [part.any, ' OR '];
    const group = parts.map((inner) => test(inner, depth + 1)).join(word);
    return depth > 0 && parts.length > 1 ? `(${group})` : group;
  }

  function update({ set = {}, append, remove = [] }: Change): string {
    const sets = Object.entries(set).flatMap(([name, to]) =>
      to === undefined ? [] : `${path(name)} = ${value(to)}`,
    );
    if (append) {
      const list = path(append[0]);
      sets.push(`${list} = list_append(if_not_exists(${list}, ${value([])}), ${value([append[1]])})`);
    }
    return [sets.length && `SET ${sets.join(', ')}`, remove.length && `REMOVE ${remove.map(path).join(', ')}`]
      .filter(Boolean)
      .join(' ');
  }

  return {
    UpdateExpression: change && update(change),
    ConditionExpression: condition && test(condition),
    ...(Object.keys(names).length > 0 && { ExpressionAttributeNames: names }),
    ...(Object.keys(values).length > 0 && { ExpressionAttributeValues: toDynamo(values) }),
  };
}
