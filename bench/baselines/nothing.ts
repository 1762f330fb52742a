/** What Node spends on starting a process for this is taken off each cold press. */
export function handler(): object {
  return {};
}
