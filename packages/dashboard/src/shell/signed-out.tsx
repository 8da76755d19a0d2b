import { Link2Off, LockKeyhole } from 'lucide-react';
import { Link } from 'wouter';
import { Empty } from '../ui/states.tsx';
import { Brand } from './header.tsx';
import { useTitle } from './use-title.ts';

interface SignedOutProps {
  /** Whether the browser came by a sign-in link that the server refused. */
  isLinkSpent: boolean;
  /** The workspace that an earlier link signed this browser in to. */
  workspaceId?: number;
}

export function SignedOut({ isLinkSpent, workspaceId }: SignedOutProps) {
  const title = isLinkSpent ? 'This sign-in link no longer works' : 'You are signed out';
  useTitle(title);
  const proceed = workspaceId !== undefined && (
    <Link href="/" replace className="button primary">
      Continue in workspace {workspaceId}
    </Link>
  );

  return (
    <main className="signed-out">
      <Brand />
      <div className="card">
        <Empty icon={isLinkSpent ? Link2Off : LockKeyhole} heading="h1" title={title} action={proceed}>
          {isLinkSpent ? 'A link works once, for 5 minutes.' : 'A session lasts 8 hours, or until your role changes.'}{' '}
          Go back to Elido and open <strong>Dashboard → Webhooks</strong> to sign in again.
        </Empty>
        <p className="card-foot hint">
          Running it yourself? <code>npm start</code> prints a new link each time, and so does{' '}
          <code>POST /v1/admin/workspaces/&#123;id&#125;/sign-in-links</code>.
        </p>
      </div>
    </main>
  );
}
