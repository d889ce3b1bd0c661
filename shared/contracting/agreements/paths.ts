import type { AgreementName } from './kinds.ts';

/** The specification's route for each agreement. */
export const submitRoutes = {
  masterLoan: 'POST /users/submitMasterLoanAgreement/{id}',
  cessionOfClaims: 'POST /users/submitCessionOfClaims/{id}',
  cessionOfShares: 'POST /users/submitCessionOfShares/{id}',
  suretyship: 'POST /users/submitDeedOfShurety/{id}',
  creditAgreement: 'POST /users/submitCreditAgreement/{id}',
  jointVenture: 'POST /users/submitJVA/{id}',
  development: 'POST /users/submitDevelopmentAgreement/{id}',
  skillsDevelopment: 'POST /users/submitSkillsDevelopmentAgreement/{id}',
} as const satisfies Record<AgreementName, string>;
