// All that answering needs beyond an ordinary shout. It is one module so that it loads in one step.
export { respond } from './discord/answer.ts';
export { editResponse } from './discord/callback.ts';
export { refuseWith } from './discord/request.ts';
export { postsIn, servicesIn } from './services.ts';
