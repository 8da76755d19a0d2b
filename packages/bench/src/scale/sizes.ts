export interface Size {
  /**
   * Finished deliveries. A tenth are one busy endpoint's, and a fiftieth are one failing endpoint's.
   * A tenth as many again are pending on one paused endpoint.
   */
  log: number;
  endpoints: number;
  hanging: number;
}

export const SIZES = {
  small: { log: 10_000, endpoints: 200, hanging: 0 },
  /** Tells what the hanging endpoints cost from what the large database does. */
  crowded: { log: 10_000, endpoints: 200, hanging: 2000 },
  usual: { log: 1_000_000, endpoints: 10_000, hanging: 200 },
  large: { log: 10_000_000, endpoints: 100_000, hanging: 2000 },
} satisfies Record<string, Size>;

export type SizeName = keyof typeof SIZES;
