/** Each bank's universal branch code. */
export const branchCodes: Readonly<Record<string, string>> = {
  Absa: '632005',
  'African Bank': '430000',
  'Bank Zero': '888000',
  Bidvest: '462005',
  Capitec: '470010',
  Discovery: '679000',
  FNB: '250655',
  Investec: '580105',
  Nedbank: '198765',
  Sasfin: '683000',
  'Standard Bank': '051001',
  TymeBank: '678910',
};

export const accountTypes = { current: 'Current or cheque', savings: 'Savings', transmission: 'Transmission' } as const;
