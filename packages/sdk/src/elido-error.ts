interface Details {
  status?: number;
  errors?: Record<string, string[]>;
  requestId?: string;
  cause?: unknown;
}

/** A refusal by a service, or a failure to reach it. */
export class ElidoError extends Error {
  override readonly name = 'ElidoError';
  /** The service's own code, or `unreachable`, `unexpected_reply`, `invalid_options` or `buffer_full`. */
  readonly code: string;
  /** The HTTP status, if there was a reply. */
  readonly status: number | undefined;
  /** What is wrong with each field. */
  readonly errors: Record<string, string[]>;
  readonly requestId: string | undefined;

  constructor(code: string, message: string, { status, errors = {}, requestId, ...rest }: Details = {}) {
    super(message, rest);
    this.code = code;
    this.status = status;
    this.errors = errors;
    this.requestId = requestId;
  }

  /** Whether the same call may succeed later. */
  get isTemporary(): boolean {
    const { code, status = 0 } = this;
    return code === 'unreachable' || code === 'buffer_full' || status >= 500 || status === 408 || status === 429;
  }
}
