import type { TestFund } from './fund.ts';

export const FUND_ACCOUNT = { bankName: 'FNB', branchCode: '250655', accountNumber: '62999999999' };

/** A new fund has no account of its own, and makes no bank file until it has one. */
export async function setFundAccount(fund: TestFund): Promise<void> {
  await fund.saveSettings({ fund: FUND_ACCOUNT, reason: 'For a test.' });
}
