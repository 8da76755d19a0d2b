import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Recovery } from '@elido/sdk';
import type { Command } from 'commander';
import { moment } from '../arguments.ts';
import type { Context } from '../context.ts';
import { counted } from '../output.ts';
import { reconnecting } from '../reconnect.ts';
import { CommandFailure, EXIT } from '../terminal.ts';
import { endpointCommand } from './endpoints.ts';

const POLL_MS = 300;

const deliveries = (count: number) => counted(count, 'delivery', 'deliveries');

const summary = ({ action, retried, added, cancelled }: Recovery) =>
  action === 'cancel'
    ? `${deliveries(cancelled)} cancelled`
    : `${deliveries(retried)} queued again, ${added.toLocaleString('en')} added`;

async function watch({ output, terminal: { signal } }: Context, client: Client, started: Recovery, waits: boolean) {
  const background = `It goes on in the background, as recovery ${started.id}.`;
  if (!waits) return output.result(started, `Started. ${background}`);
  const persist = reconnecting(output, signal);
  let recovery = started;
  try {
    output.progress(recovery.progress, summary(recovery));
    while (recovery.status !== 'done') {
      await sleep(POLL_MS, undefined, { signal });
      recovery = await persist(() => client.recoveries.get(started.endpoint_id ?? 0, started.id));
      output.progress(recovery.progress, summary(recovery));
    }
  } catch (error) {
    throw signal.aborted ? new CommandFailure(`Stopped watching. ${background}`, EXIT.interrupted) : error;
  }
  output.result(recovery, `Done: ${summary(recovery)}.`);
}

export function addRecoveryCommands(webhooks: Command, context: Context): void {
  endpointCommand(webhooks, 'recover', 'retry every delivery that failed in a window of time')
    .requiredOption('--since <time>', 'an age such as 2h, or a time with an offset', moment)
    .option('--until <time>', 'the same (default: now)', moment)
    .option('--missing', 'also deliver matching events that it never got, as when it was paused')
    .option('--no-wait', 'do not wait for it to finish')
    .action(async (id: number, { wait, ...input }: { since: Date; until?: Date; missing?: true; wait: boolean }) => {
      const client = context.connect();
      await watch(context, client, await client.deliveries.recover(id, input), wait);
    });

  endpointCommand(webhooks, 'cancel', "mark an endpoint's pending deliveries as failed")
    .option('--until <time>', 'only those made up to an age such as 2h, or a time with an offset', moment)
    .option('--no-wait', 'do not wait for it to finish')
    .action(async (id: number, { wait, until }: { until?: Date; wait: boolean }) => {
      const client = context.connect();
      await watch(context, client, await client.deliveries.cancel(id, { until }), wait);
    });
}
