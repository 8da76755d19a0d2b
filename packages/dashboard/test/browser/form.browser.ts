import type { EndpointReply } from '@elido/core';
import { expect, test } from '@jest/globals';
import { button, dashboardSuite, dialogOf, expectAccessible, field } from './dashboard.ts';

const { product, visit } = dashboardSuite();

test('the picker shows the eight common types with the link ones ticked, and the rest behind "more"', async () => {
  const page = await visit(await product().workspace());
  const ticked = page.locator('label', { has: page.getByRole('checkbox', { checked: true }) }).locator('code');
  await ticked.first().waitFor();
  expect(await page.getByRole('checkbox').count()).toBe(8);
  expect(await ticked.allInnerTexts()).toEqual(['link.created', 'link.updated', 'link.deleted']);

  await button(page, 'Show more').click();
  await page.getByRole('checkbox', { name: 'usage.*' }).check();
  expect(await page.getByRole('checkbox', { name: 'usage.threshold_80' }).isChecked()).toBe(true);
  expect(await page.getByRole('checkbox', { name: 'qr.generated' }).isDisabled()).toBe(true);
  await expectAccessible(page);
});

test('an error stands beside its field and takes the focus, even among folded controls', async () => {
  const [workspace, receiver] = await Promise.all([product().workspace(), product().receiver()]);
  const page = await visit(workspace);
  const refused = page.locator('.field:has(> [aria-invalid=true]:focus)');

  await field(page, 'URL').fill('ftp://127.0.0.1/');
  await page.keyboard.press('Enter');
  await refused.getByText('Must start with https://').waitFor();
  await expectAccessible(page);

  await field(page, 'URL').fill(receiver.url);
  await page.getByText('Delivery controls').click();
  await field(page, 'Requests at once').fill('lots');
  await page.getByText('Delivery controls').click();
  await button(page, 'Add endpoint').click();
  await refused.getByText('Must be a whole number from 1 to 256.').waitFor();
  expect(await field(page, 'URL').inputValue()).toBe(receiver.url);
});

test('each kind is created from its own fields, and only the signed ones show a secret', async () => {
  const [workspace, { url, port }] = await Promise.all([product().workspace(), product().receiver()]);
  const page = await visit(workspace);
  const typed = {
    'SIEM (firehose)': { URL: url },
    Slack: { 'Webhook URL': 'https://hooks.slack.com/services/T0001/B0001/abcdefghijklmnopqrstuvwx' },
    Discord: {
      'Webhook URL': `https://discord.com/api/webhooks/123456789012345678/${'a'.repeat(68)}`,
      Username: 'Elido',
    },
    Telegram: { 'Bot token': `123456:${'A'.repeat(35)}`, 'Chat ID': '-1001234567890', 'Topic ID': '7' },
    Sentry: { DSN: `http://0123456789abcdef@127.0.0.1:${port}/42`, Environment: 'staging' },
  };
  for (const [kind, fields] of Object.entries(typed)) {
    await page.getByRole('radio', { name: kind }).check();
    for (const [name, value] of Object.entries({ ...fields, Description: kind })) await field(page, name).fill(value);
    if (kind.startsWith('SIEM')) await page.getByRole('combobox', { name: 'Format' }).selectOption('Splunk');
    await button(page, 'Add endpoint').click();
    await page.getByText(`Added ${kind}`).waitFor();
  }

  expect(await page.getByText(/^whsec_/).count()).toBe(1);
  expect((await workspace.api<EndpointReply[]>('GET')).json.map(({ kind, config }) => [kind, config])).toMatchObject([
    ['siem', { format: 'splunk' }],
    ['slack', {}],
    ['discord', { username: 'Elido' }],
    ['telegram', { chat_id: '-1001234567890', message_thread_id: 7 }],
    ['sentry', { environment: 'staging' }],
  ]);
});

test("an edit keeps masked credentials, big numbers and a colleague's change", async () => {
  const config = { headers: { 'X-Api-Key': 'the-key' }, rate_limit: 5 };
  const { workspace, endpoint, receiver } = await product().setUp(undefined, { config, events: ['link.*'] });
  await workspace.api('PATCH', `/${endpoint.id}`, '{"config": {"filter": {"id": 9007199254740993}}}');
  const page = await visit(workspace, endpoint);
  const dialog = dialogOf(page);

  await button(page, 'Edit').click();
  await dialog.getByText('Delivery controls').click();
  await workspace.update(endpoint, { description: 'Renamed meanwhile' });
  await field(dialog, 'Requests a second').fill('');
  await field(dialog, 'Values 1').fill(`${await field(dialog, 'Values 1').inputValue()}, 1`);
  await button(dialog, 'Add header').click();
  await page.keyboard.type('X-Team');
  await field(dialog, 'Header value 2').fill('growth');
  await expectAccessible(page);
  await button(dialog, 'Save changes').click();
  await page.getByRole('heading', { name: 'Renamed meanwhile' }).waitFor();
  await page.getByText('Header X-Team').waitFor();

  const { text } = await workspace.api('GET', `/${endpoint.id}`);
  expect(text).toContain('"filter":{"id":[9007199254740993,1]}');
  expect(text).toContain('"events":["link.*"]');
  expect(text).not.toContain('rate_limit');
  await workspace.publish({ id: 1 });
  expect((await receiver.request()).headers).toMatchObject({ 'x-api-key': 'the-key', 'x-team': 'growth' });
});

test('an endpoint that its vendor says is gone shows why it was paused', async () => {
  const workspace = await product().workspace();
  const url = `https://discord.com/api/webhooks/123456789012345678/${'b'.repeat(68)}`;
  const page = await visit(workspace, await workspace.create(url, { kind: 'discord' }));

  await workspace.publish();
  await page.getByText('Auto-paused').waitFor();
  await page.getByText('The webhook was deleted').first().waitFor();
  expect(await button(page, 'Rotate secret').count()).toBe(0);
  await expectAccessible(page);
});
