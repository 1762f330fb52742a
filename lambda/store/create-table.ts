import type { CreateTableCommandInput, KeySchemaElement } from '@aws-sdk/client-dynamodb';
import { TABLE } from './schema.ts';

/** The table for a server that CloudFormation does not manage. */
export function tableDefinition(name: string): CreateTableCommandInput {
  const indexes = Object.entries(TABLE.indexes);
  const strings = new Set([
    TABLE.partitionKey,
    TABLE.sortKey,
    ...indexes.map(([, index]) => index.partitionKey),
  ]);
  return {
    TableName: name,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keySchema(TABLE),
    AttributeDefinitions: [
      ...[...strings].map((AttributeName) => ({ AttributeName, AttributeType: 'S' as const })),
      ...indexes.map(([, index]) => ({ AttributeName: index.sortKey, AttributeType: 'N' as const })),
    ],
    GlobalSecondaryIndexes: indexes.map(([IndexName, index]) => ({
      IndexName,
      KeySchema: keySchema(index),
      Projection: { ProjectionType: 'INCLUDE', NonKeyAttributes: [...index.includes] },
    })),
  };
}

function keySchema({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }): KeySchemaElement[] {
  return [
    { AttributeName: partitionKey, KeyType: 'HASH' },
    { AttributeName: sortKey, KeyType: 'RANGE' },
  ];
}
