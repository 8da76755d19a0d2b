import type { DueDelivery } from '@elido/core';
import type { Due, DueRequest, Target } from '@elido/db';
import { limitsOf } from './limits.ts';
import type { Room } from './room.ts';

/** No attempt starts on a view older than a second. It is renewed well before that. */
const VIEW_LIFE_MS = 900;
const VIEW_RENEWAL_MS = 450;

/** In case a nudge was lost. */
const POLL_MS = 2500;
const RETRY_LOAD_MS = 500;

/** Large bodies that wait here only keep the garbage collector busy. */
const PREFETCH_BYTES = 512 * 1024;

export type Load = (request: DueRequest) => Promise<Due & { askedAt: number }>;

/** What a turn has in hand: its view of the endpoint, and the deliveries that it has loaded and not yet seen recorded. */
export class Hand {
  /** Undefined until the first load, and null while the endpoint is paused or deleted. */
  target: Target | null | undefined;
  limits: ReturnType<typeof limitsOf> = { maxConcurrency: 1, rates: [], shared: [] };
  /** Loaded, and not yet started. */
  readonly ready: DueDelivery[] = [];
  /** Started, and not yet recorded. */
  readonly started = new Set<number>();
  /** Whether the store may have due deliveries that are not here. */
  mayHaveMore = true;
  nextDueAt = Infinity;
  isLoading = false;

  private viewedAt = -Infinity;
  private noLoadBefore = 0;
  private isBarred = false;
  private bars = 0;
  private latestBodyBytes = 0;

  constructor(
    private readonly endpointId: number,
    private readonly room: Room,
    private readonly now: () => number,
  ) {}

  /** The next delivery, if the view is fresh enough to send it on. */
  peek(): DueDelivery | undefined {
    return this.now() - this.viewedAt < VIEW_LIFE_MS ? this.ready[0] : undefined;
  }

  take(delivery: DueDelivery): void {
    this.ready.shift();
    this.started.add(delivery.id);
  }

  release(delivery: DueDelivery): void {
    this.started.delete(delivery.id);
    this.room.hold(-delivery.body.length);
    if (this.started.size === 0) this.isBarred = false;
  }

  /** Drops what is ready or being loaded, and loads nothing until all that has started is recorded. */
  bar(): void {
    this.dropReady();
    this.isBarred = this.started.size > 0;
    this.bars++;
  }

  dropReady(): void {
    for (const delivery of this.ready.splice(0)) this.room.hold(-delivery.body.length);
    this.mayHaveMore = true;
  }

  /** When a load is next called for. With `canSend` false, a stale view can wait. */
  nextLoadAt(canSend: boolean): number {
    if (this.isLoading || this.isBarred) return Infinity;
    let time = this.viewedAt + POLL_MS;
    if (this.ready.length > 0) time = canSend ? this.viewedAt + VIEW_RENEWAL_MS : Infinity;
    if (this.ready.length * 2 < this.prefetch()) time = Math.min(time, this.mayHaveMore ? 0 : this.nextDueAt);
    return Math.max(time, this.noLoadBefore);
  }

  async load(load: Load, onError: (error: Error) => void): Promise<void> {
    const { endpointId, bars } = this;
    // Taken before the query runs: a delivery that is recorded meanwhile would otherwise come back as still due.
    const excluded = [...this.started, ...this.ready.map(({ id }) => id)];
    const maxCount = Math.max(this.prefetch() - this.ready.length, 0);
    this.isLoading = true;
    this.mayHaveMore = false;
    try {
      const due = await load({ endpointId, known: this.target ?? undefined, maxCount, excluded });
      if (bars === this.bars) this.accept(due);
    } catch (error) {
      onError(error as Error);
      this.mayHaveMore = true;
      this.noLoadBefore = this.now() + RETRY_LOAD_MS;
    } finally {
      this.isLoading = false;
    }
  }

  private prefetch(): number {
    return Math.min(
      this.room.prefetch(this.limits.maxConcurrency),
      Math.ceil(PREFETCH_BYTES / this.latestBodyBytes) + 1,
    );
  }

  private accept({ target, deliveries, mayHaveMore, nextDueInMs, askedAt }: Awaited<ReturnType<Load>>): void {
    const hasChanged = target !== this.target;
    this.target = target;
    this.viewedAt = askedAt;
    if (target && hasChanged) this.limits = limitsOf(target);
    // What was loaded under the old version may since have been cancelled, or be out of order.
    if (hasChanged && this.ready.length > 0) return this.dropReady();

    for (const delivery of deliveries) this.room.hold(delivery.body.length);
    this.ready.push(...deliveries);
    this.latestBodyBytes = deliveries.at(-1)?.body.length ?? this.latestBodyBytes;
    this.mayHaveMore ||= mayHaveMore;
    this.nextDueAt = nextDueInMs === null ? Infinity : this.now() + nextDueInMs;
  }
}
