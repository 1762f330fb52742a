import { awsWorld } from './aws-world.ts';
import { type DealerHandler, dealerHandler } from './dealer-handler.ts';
import { servicesIn } from './services.ts';

export const handler: DealerHandler = dealerHandler(servicesIn(awsWorld()));
