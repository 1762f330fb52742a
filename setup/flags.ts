export interface InstallFlags {
  endpoint?: string;
  server?: string;
  emojis: boolean;
  dryRun?: boolean;
}
