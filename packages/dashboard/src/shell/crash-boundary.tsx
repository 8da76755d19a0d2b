import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';

/** Without it, a fault while rendering leaves a blank page. React offers this only to classes. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError = () => ({ hasCrashed: true });

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <main className="signed-out">
        <Empty icon={Bug} heading="h1" title="This page ran into a fault" action={reload}>
          Your endpoints and their deliveries are not affected.
        </Empty>
      </main>
    );
  }
}
