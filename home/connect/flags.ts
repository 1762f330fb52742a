export interface ConnectFlags {
  data: string;
  emojis: boolean;
  takeOver?: boolean;
}
