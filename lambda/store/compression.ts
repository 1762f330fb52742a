// A state is stored as compressed JSON, because writes are billed by the kilobyte. The compressor is primed with a
// dictionary of what most states say, which keeps a live game within one. Each dictionary is part of its format:
// stored items cannot be read with any other text.
import { deflateSync, inflateSync } from 'node:zlib';

const MAX_STATE_BYTES = 1024 * 1024;

const FORMATS_1_AND_2 =
  '{"id":"","application":"","channel":"","guild":"","locale":"en-US","host":"","people":[{"id":"","name":""},' +
  '{"id":"","name":""}],"seed":"","turn":,"from":,"lease":1,"asleep":false,"changed":false,"handled":[""],' +
  '"archived":false,"message":"","drawnAt":1,"clockLead":-,"failures":0,"tokens":[{"value":"aW50ZXJhY3Rpb246MT","at":1,' +
  '"misses":0}],"move":null,"kind":"snap","frame":{"kind":"result","flip":{"type":"flip","round":,"tops":[""],' +
  '"poolTop":null,"match":true,"counts":[],"pool":0}},"play":{"options":{"players":4,"rounds":40,"mode":"race",' +
  '"pace":"normal","until":"first-out","bots":"normal"},"people":4,"played":,"random":[],"sittingOut":[],' +
  '"piles":"AUA"},"news":[{"type":"snap","seat":,"cards":,"shouts":[{"seat":0,"ms":},{"seat":1,"ms":}]},' +
  '{"type":"reshuffle","seat":,"cards":}],"fastest":{"seat":,"ms":},"guessed":[],"heardAt":1,"log":[[]],"pages":0}';

const FORMAT_3 =
  '{"user":"","scope":"","name":"","forgottenAt":0,"recent":[""],"season":0,"resetAt":0,"totals":{"snap":{"games":' +
  '{"id":"","kind":"snap","seed":"","venue":{"application":"","channel":"","guild":"","locale":"en-US"},"host":"",' +
  '"people":[{"id":"","name":""},{"id":"","name":"","joinedAfterMs":}],"state":{"frame":{"kind":"result","flip":' +
  '{"type":"flip","round":,"tops":[""],"poolTop":null,"match":true,"counts":[],"pool":0},"unheard":[]},"guessed":[],' +
  '"heardAt":1,"log":[[]],"pages":0,"play":{"options":{"players":4,"rounds":40,"mode":"race","pace":"normal",' +
  '"until":"first-out","bots":"normal","rules":2},"people":4,"played":,"random":[],"sittingOut":[],"piles":"AUA"},' +
  '"chosen":{"players":4,"rounds":},"news":[{"type":"snap","seat":,"cards":,"shouts":[{"seat":0,"ms":},{"seat":1,"ms":}]},' +
  '{"type":"reshuffle","seat":,"cards":}]},"ending":null,"handled":[""],"archived":false,"credited":0,' +
  '"dealer":{"phase":"asleep"},"dealer":{"phase":"claimed","until":1},"claim":,"oldestLiveClaim":,"delivery":' +
  '{"message":"","drawnAt":1,"clockLead":-,"tokens":[{"value":"aW50ZXJhY3Rpb246MT","at":1,"misses":0,"isProven":true}],' +
  '"relocation":null,"failures":0,"backOffUntil":0,"hidesNames":false}}';

const FORMAT_4 = FORMAT_3.concat(
  '"state":{"frame":{"kind":"choosing"},"bids":[[]],"hidden":{"seat":0,"card":},"choseAt":[1,1],"ratings":[{"before":' +
    '1000,"change":}]},"follows":"","next":{"is":"waiting","for":[""],"since":1,"until":1,"lapsesAt":1},"ending":' +
    '{"kind":"final"},"dealer":{"phase":"unsure","until":1},"turns":{"seats":[{"seenAt":1,"notice":"owed"},{"seenAt":1,' +
    '"notice":"sent"}],"notices":[{"message":"","token":{"value":"","seats":[1]}]},"slot":"rivals#tactics#","listedUntil":1,' +
    '"ownPace":true,"next":{"is":"showing","forMs":000,"isTimed":true},"shouts":{"heardAt":1,"log":[[]],"pages":0}}',
);

/** By the checksum of the dictionary, which zlib's header holds after its first two bytes. */
const OLDER_DICTIONARIES = new Map([
  ['d5000c60', FORMATS_1_AND_2],
  ['8bfb7503', FORMAT_3],
]);

export function compress(json: string): Uint8Array {
  return deflateSync(json, { dictionary: Buffer.from(FORMAT_4) });
}

/** It throws at any damage, which zlib's own checksum shows. */
export function decompress(packed: Uint8Array): string {
  const checksum = Buffer.from(packed.subarray(2, 6)).toString('hex');
  const dictionary = Buffer.from(OLDER_DICTIONARIES.get(checksum) ?? FORMAT_4);
  return inflateSync(packed, { dictionary, maxOutputLength: MAX_STATE_BYTES }).toString();
}
