import { type Product, startProduct, startReceiver, succeeding, type Workspace } from '@elido/testing';
import { launchChromium } from '@elido/testing/chromium';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { faultsOf } from './faults-of.ts';

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const field = (within: Page | Locator, name: string | RegExp) => within.getByRole('textbox', { name });
export const dialogOf = (page: Page) => page.getByRole('dialog').and(page.locator('.modal'));
export const rowsOf = (page: Page) => page.locator('tbody tr');

export const clipboardOf = (page: Page) => page.evaluate<string>('navigator.clipboard.readText()');

export const expectAccessible = async (page: Page) => expect(await faultsOf(page)).toEqual([]);

export const signInLink = async (workspace: Workspace, role = 'admin') =>
  (await succeeding(workspace.admin<{ url: string }>('POST', '/sign-in-links', { user_id: 7, role }))).url;

/**
 * A product and a browser for one test file. Each test fails if its pages throw, log an error (as a breach of the
 * Content-Security-Policy does), open an alert or ask another origin for anything.
 */
export function dashboardSuite() {
  let product: Product;
  let browser: Browser;
  let closeVendors: () => void;
  const complaints: string[] = [];

  beforeAll(async () => {
    const { url, close } = await startReceiver((_request, response) => response.writeHead(404).end('{}'));
    closeVendors = close;
    const vendors = { DISCORD_API_URL: url, TELEGRAM_API_URL: url, SLACK_API_URL: url };
    [product, browser] = await Promise.all([startProduct(vendors), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), product.stop()]);
    closeVendors();
  });

  async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({
      baseURL: product.apiUrl,
      viewport: { width: 1360, height: 1200 },
      locale: 'en-US',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('dialog', (dialog) => complaints.push(`An alert: ${dialog.message()}`));
    page.on('request', (request) => request.url().startsWith(product.apiUrl) || complaints.push(request.url()));
    page.on('console', (message) => {
      // Chromium logs every 4xx reply, and some tests mean to get one.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) complaints.push(message.text());
    });
    return page;
  }

  return {
    product: () => product,
    newPage,
    /** A browser that has followed a sign-in link, and is on the endpoint's page or else on the list. */
    visit: async (
      workspace: Workspace,
      endpoint?: { id: number },
      { role, ...options }: BrowserContextOptions & { role?: string } = {},
    ) => {
      const page = await newPage(options);
      await page.goto(await signInLink(workspace, role));
      if (endpoint) await page.goto(`/endpoints/${endpoint.id}`);
      return page;
    },
  };
}
