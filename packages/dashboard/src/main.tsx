import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query-client.ts';
import { App } from './shell/app.tsx';
import { CrashBoundary } from './shell/crash-boundary.tsx';
import { applyTheme, storedTheme } from './shell/theme.ts';
import './styles/index.css';

applyTheme(storedTheme());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <CrashBoundary>
        <App />
      </CrashBoundary>
    </QueryClientProvider>
  </StrictMode>,
);
