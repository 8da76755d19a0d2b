const SENTENCES: Record<string, string> = {
  ECONNREFUSED: 'The connection was refused.',
  ECONNRESET: 'The connection was closed before a reply came.',
  EPIPE: 'The connection was closed while the request was being sent.',
  ETIMEDOUT: 'Connecting timed out.',
  EHOSTUNREACH: 'The host is unreachable.',
  ENETUNREACH: "The host's network is unreachable.",
};

/** Why a request got no reply, in words for the endpoint's owner. */
export function describeFailure({ code = '', message }: { code?: string; message: string }): string {
  const known = SENTENCES[code];
  if (known) return known;
  if (code.startsWith('HPE_')) return 'The reply was not valid HTTP.';
  if (/CERT|UNABLE_TO_VERIFY|INVALID_(CA|PURPOSE)/.test(code))
    return `The TLS certificate was not accepted: ${message}.`;
  if (code === 'EPROTO' || /^ERR_(SSL|TLS)/.test(code))
    return `The TLS handshake failed (${code}). Does this port serve HTTPS?`;
  return message || `The request failed (${code}).`;
}
