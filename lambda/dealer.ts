// Every tick queues another, so the client loads during Lambda's start-up, and not during a frame.
import './store/sqs.ts';
import { awsWorld } from './aws-world.ts';
import { type DealerHandler, dealerHandler } from './dealer-handler.ts';
import { servicesIn } from './services.ts';

export const handler: DealerHandler = dealerHandler(servicesIn(awsWorld()));
