import { checkRoles, type Role } from '#shared/lib/roles.ts';

/** Who reads the loan book and the registers of exceptions, prices and payments. */
export const registerRoles: readonly Role[] = [...checkRoles, 'financeOfficer', 'chiefExecutive'];

/** Who reads the access log. */
export const logRoles: readonly Role[] = ['auditor', 'complianceOfficer', 'administrator'];
