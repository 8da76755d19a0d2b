const STATUS_BY_CODE = {
  invalid_secret: 500,
  body_already_parsed: 500,
  body_too_large: 413,
  missing_header: 401,
  signature_mismatch: 401,
  stale_timestamp: 401,
} as const;

export type VerificationErrorCode = keyof typeof STATUS_BY_CODE;

/** Why a request was not accepted. The message holds no secret and no signature, so it can be sent as the reply. */
export class VerificationError extends Error {
  override readonly name = 'VerificationError';
  /** The HTTP status to answer with: 500 when the mistake is the receiver's own. */
  readonly status: number;

  constructor(
    readonly code: VerificationErrorCode,
    message: string,
  ) {
    super(message);
    this.status = STATUS_BY_CODE[code];
  }
}
