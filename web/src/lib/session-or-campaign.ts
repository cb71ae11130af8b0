/** What a board, an invitation or a webhook belongs to, as the variables of its operations. */
export type Owner =
  | { gameSessionId: string; campaignId?: undefined }
  | { campaignId: string; gameSessionId?: undefined };
