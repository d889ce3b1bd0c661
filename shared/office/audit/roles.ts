import { approverRoles, checkRoles, type Role } from '#shared/lib/roles.ts';

/** Who reads the loan book and the registers of exceptions, prices and payments. */
export const registerRoles: readonly Role[] = [...checkRoles, 'financeOfficer', 'chiefExecutive'];

/** Who reads the access log. */
export const logRoles: readonly Role[] = ['auditor', 'complianceOfficer', 'administrator'];

/** Who reads the log of changes to people and settings, and sees what waits for a second person. */
export const changeLogRoles: readonly Role[] = [...logRoles, ...approverRoles];
