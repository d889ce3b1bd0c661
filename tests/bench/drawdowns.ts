import { requestPayment } from '#infra/seed/steps/payments.ts';
import type { Tap } from '#tests/support/tap.ts';
import type { TestFund } from '#tests/support/test-fund.ts';
import { report } from './measure.ts';

const AMOUNTS = ['100.00', '200.00', '300.00'];
const WRITES = ['PutItem', 'UpdateItem'];

/** The second and the 30th drawdown go over HTTP, with their uploads, PDFs and mail. The seeder makes the others. */
export async function benchDrawdowns(fund: TestFund, tap: Tap): Promise<void> {
  const journey = await fund.projectAt('AWAITINGREQUESTFORPAYMENT');
  const draw = async () => {
    await requestPayment(journey, AMOUNTS);
    await journey.walkTo('PAID');
  };
  const measure = async () => {
    await fund.stack.workflow.idle();
    tap.calls.length = 0;
    await draw();
    await fund.stack.workflow.idle();
    const calls = tap.calls.filter(({ lambda, service }) => lambda && service === 'DYNAMODB');
    const written = calls.filter(({ operation }) => WRITES.includes(operation)).map(({ input }) => input);
    return { calls: calls.length, kilobytes: Buffer.byteLength(JSON.stringify(written)) / 1024 };
  };
  await fund.seeder.seed(draw);
  const second = await measure();
  await fund.seeder.seed(async () => {
    for (let number = 3; number < 30; number++) await draw();
  });
  const thirtieth = await measure();
  report.limit('The second drawdown of three payees', second.calls, 500, 'storage calls');
  report.limit('The 30th drawdown of three payees', thirtieth.calls, 500, 'storage calls');
  report.ratio('Written by the 30th drawdown, against the second', thirtieth.kilobytes, second.kilobytes, 1.3, 'KB');
}
