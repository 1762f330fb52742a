import { awsCaller } from '../../lambda/aws-call.ts';
import { dynamoTable } from '../../lambda/store/dynamo.ts';

/** A store on a stand-in for DynamoDB, with the bot's five calls made as the functions make them. */
export function asOnLambda(store, endpoint, tableName) {
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test' };
  const call = awsCaller('dynamodb', { region: 'us-east-1', urlSuffix: 'invalid', endpoint, credentials });
  return {
    ...store,
    ...dynamoTable(call, tableName),
    within: (deadline) => dynamoTable(call, tableName, deadline),
  };
}
