/** Throws at anything that the vendor would refuse or would not show as typed. Returns the text that a person sees. */
export type Reader = (request: { url: string; headers: Record<string, string>; body: string }) => string;
