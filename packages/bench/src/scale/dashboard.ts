import { launchChromium } from '@elido/testing/chromium';
import { findProgram } from '../stack/programs.ts';
import { apiAt } from '../targets/target.ts';
import { BUSY } from './plans.ts';
import { msOf, type Trial, typical } from './trial.ts';

/** Playwright's own waits either look too seldom for a timing, or breach the page's Content-Security-Policy. */
const UNTIL_SHOWN = `(async () => {
  while (document.querySelectorAll('tbody tr').length < 100 || !document.querySelector('.figures')) {
    if (performance.now() > 30000) throw new Error('The page did not show its log and its stats.');
    await new Promise(requestAnimationFrame);
  }
})()`;

/** Times the busy endpoint's page in a browser, from navigation until its rows and its stats show. */
export async function dashboard({ stack, note }: Trial): Promise<void> {
  findProgram('chromium', 'chromium');
  const admin = apiAt(`${stack.apiUrl}/v1/admin/workspaces/${BUSY}`, stack.adminToken);
  const link = await admin<{ url: string }>('POST', '/sign-in-links', { user_id: 1, role: 'admin' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(link.url);
    const open = async () => {
      await page.goto(`${stack.apiUrl}/endpoints/${BUSY}`, { waitUntil: 'commit' });
      await page.evaluate(UNTIL_SHOWN);
    };
    note("the busy endpoint's page in the dashboard, ms", await typical(() => msOf(open)));
  } finally {
    await browser.close();
  }
}
