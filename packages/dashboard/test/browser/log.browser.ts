import { until } from '@elido/testing';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { button, clipboardOf, dashboardSuite, dialogOf, expectAccessible, rowsOf } from './dashboard.ts';

const { product, visit } = dashboardSuite();
const NO_RETRIES = { config: { retry_delays: [] } };

const showsRows = (page: Page, count: number) =>
  until(`${count} rows`, async () => (await rowsOf(page).count()) === count);

test('under the pointer, rows keep their places while their values change', async () => {
  const { workspace, endpoint, receiver } = await product().setUp(() => 500, NO_RETRIES);
  await workspace.publish({}, 'link.deleted');
  const page = await visit(workspace, endpoint);
  const row = rowsOf(page).filter({ hasText: 'link.deleted' });
  await row.getByText('Failed').waitFor();
  await row.hover();
  const place = await row.boundingBox();

  // More than a page of them, so that the row is no longer among the latest.
  receiver.answer = () => 200;
  await workspace.publishMany(101);
  await button(page, 'Show 100+ new').waitFor();
  await button(row, 'Retry').click();
  await row.getByText('Delivered').waitFor();
  expect(await row.boundingBox()).toEqual(place);

  await page.mouse.move(0, 0);
  await showsRows(page, 100);
});

test('a retried delivery stays in a list of failures until the pointer leaves', async () => {
  const { workspace, endpoint, receiver } = await product().setUp(() => 500, NO_RETRIES);
  await workspace.publish();
  const page = await visit(workspace, endpoint);
  await page.getByRole('radio', { name: 'Failed' }).check();
  await rowsOf(page).getByText('Failed').waitFor();

  receiver.answer = () => 200;
  await button(page, 'Retry').click();
  await rowsOf(page).getByText('Delivered').waitFor();
  await page.mouse.move(0, 0);
  await page.getByText('No delivery matches').waitFor();
});

test('the log pages back and filters, and its URL keeps the view', async () => {
  const { workspace, endpoint } = await product().setUp(({ event }) => (event().data.n === 0 ? 500 : 200), NO_RETRIES);
  const { id: eventId } = await workspace.publish({}, 'link.deleted');
  await workspace.publishMany(102);
  const page = await visit(workspace, endpoint, { timezoneId: 'Asia/Kolkata' });
  await showsRows(page, 100);
  await button(page, 'Older').click();
  await showsRows(page, 3);
  await page.reload();
  await showsRows(page, 3);
  await button(page, 'Newer').click();
  await showsRows(page, 100);

  await page.getByRole('radio', { name: 'Failed' }).check();
  await showsRows(page, 1);
  await page.getByLabel('Event type').selectOption('link.deleted');
  await page.getByText('No delivery matches').waitFor();
  await button(page, 'Clear filters').click();

  await page.getByLabel('Time', { exact: true }).selectOption('custom');
  await page.getByLabel('Until').fill('2026-01-01T05:30');
  await page.getByText('No delivery matches').waitFor();
  expect(new URL(page.url()).searchParams.get('until')).toBe('2026-01-01T00:00:59.999Z');
  await expectAccessible(page);
  await button(page, 'Clear filters').click();

  await page.getByRole('searchbox').fill(` ${eventId.toUpperCase()} `);
  await page.keyboard.press('Enter');
  await rowsOf(page).first().getByText('link.deleted').waitFor();
  expect(await rowsOf(page).count()).toBe(1);
});

test('a delivery has its own URL, keeps every digit, and shows markup as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const { workspace, endpoint, receiver } = await product().setUp((_request, response) => response.end(markup), {
    description: markup,
  });
  const data = `{"big":9007199254740993,"price":1.50,"title":"${markup}"}`;
  await workspace.ingest(`{"type":"link.created","workspace_id":${workspace.id},"data":${data}}`);
  const { id } = await workspace.newest(endpoint, { status: 'delivered' });
  const page = await visit(workspace);
  const dialog = dialogOf(page);

  await page.goto(`/endpoints/${endpoint.id}/deliveries/${id}`);
  const payload = await dialog.getByLabel('Payload', { exact: true }).innerText();
  expect(payload).toMatch(/"big": 9007199254740993,\s+"price": 1\.50,\s+"title": "<img /);
  expect(await dialog.getByLabel('Reply to attempt 1').innerText()).toBe(markup);
  expect(await page.locator('h1').innerText()).toBe(markup);
  await button(dialog, 'Copy the payload').click();
  await dialog.getByText('Copied').waitFor();
  expect(await clipboardOf(page)).toBe((await receiver.request()).body);

  await page.goto(`/endpoints/${endpoint.id}/deliveries/${id + 1}`);
  await dialog.getByText('No such delivery').waitFor();
});

test('the keyboard opens a delivery, steps to the next, and comes back to its row', async () => {
  const { workspace, endpoint } = await product().setUp();
  await workspace.publish({}, 'link.deleted');
  await workspace.publish({}, 'link.updated');
  await workspace.newest(endpoint, { status: 'delivered' });
  const page = await visit(workspace, endpoint);
  const dialog = dialogOf(page);

  await rowsOf(page).getByRole('link', { name: 'link.updated' }).press('Enter');
  await dialog.getByRole('heading', { name: 'link.updated' }).waitFor();
  await button(dialog, 'Older delivery').press('Enter');
  await dialog.getByRole('heading', { name: 'link.deleted' }).waitFor();
  await page.keyboard.press('Escape');
  await rowsOf(page).locator('a:focus').waitFor();

  const chart = page.getByRole('slider', { name: 'Outcomes over time' });
  await chart.press('Home');
  expect(await chart.getAttribute('aria-valuetext')).toContain('0 delivered, 0 pending, 0 failed');
});

test('the page says when the API stops answering, and recovers by itself', async () => {
  const { workspace, endpoint } = await product().setUp();
  await workspace.publish();
  const page = await visit(workspace, endpoint);
  await showsRows(page, 1);

  await page.route('**/v1/**', (route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }));
  await page.getByText('this may be out of date').waitFor();
  expect(await rowsOf(page).count()).toBe(1);
  await page.getByRole('link', { name: 'All endpoints' }).click();
  await page.getByText('Elido answered HTTP 502').waitFor();
  await expectAccessible(page);

  await page.unrouteAll();
  await showsRows(page, 1);
});
