// The names of time zones, as people type them.
import { UTC } from '../calendar.ts';

/** `Intl` still lists these places under names that IANA has replaced. It accepts both. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

/** IANA's only names of three letters. `Intl` takes others too, and reads BST as the time in Bangladesh. */
const SHORT_NAMES = /^(UTC|UCT|GMT|CET|EET|MET|WET|EST|MST|HST|PRC|ROC|ROK)$/i;

/** Offered before anything is typed. */
const COMMON_ZONES = [
  UTC,
  'America/Los_Angeles',
  'America/Denver',
  'America/Chicago',
  'America/Mexico_City',
  'America/New_York',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Madrid',
  'Europe/Paris',
  'Asia/Kolkata',
  'Asia/Singapore',
  'Asia/Tokyo',
  'Australia/Sydney',
];

/** The IANA zone that a name in any letter case stands for, or `null` if there is none. */
export function zoneNamed(typed: string): string | null {
  const name = typed.trim().replaceAll(' ', '_');
  // Newer versions of Node take an offset such as +02:00, which older ones could not read back.
  if (!/^[a-z]/i.test(name) || (name.length === 3 && !SHORT_NAMES.test(name))) return null;
  try {
    return presentName(new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The zones that someone may mean by what they have typed so far, likeliest first. */
export function suggestZones(typed: string): string[] {
  const wanted = searchable(typed);
  if (!wanted) return COMMON_ZONES;
  const all = new Set([...COMMON_ZONES, ...Intl.supportedValuesOf('timeZone').map(presentName)]);
  const holding = [...all].filter((zone) => searchable(zone).includes(wanted));
  const starting = holding.filter((zone) => ` ${searchable(zone)}`.includes(` ${wanted}`));
  return [...new Set([zoneNamed(typed) ?? [], starting, holding].flat())];
}

function presentName(zone: string): string {
  return RENAMED[zone] ?? zone;
}

/** Lower-case words with no accents, so that "São Paulo" finds America/Sao_Paulo. */
function searchable(text: string): string {
  const unaccented = text.normalize('NFD').replace(/\p{Mark}/gu, '');
  return unaccented
    .toLowerCase()
    .replace(/[\s/_]+/g, ' ')
    .trim();
}
