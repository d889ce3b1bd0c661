import type { SlotName } from '#shared/application/documents/slots.ts';
import { currentVersion } from '#shared/application/documents/state.ts';
import { findingsOn } from '#shared/assessment/checks/findings.ts';
import { checkNames } from '#shared/assessment/checks/names.ts';
import { targetOf } from '#shared/assessment/checks/subjects.ts';
import type { Project } from '#shared/project/model.ts';

/** The papers that say what was ordered and what it will cost. Bank statements and the like can be renewed freely. */
const DEAL_DOCUMENTS: readonly SlotName[] = [
  'cpo',
  'cInvoice',
  'paymentCert',
  'cLetterOfAppointment',
  'sla',
  'slaDoc',
  'billOfQuanties',
  'boq',
  'suppliersQ',
  'jvForm',
];

export function dealFacts({ records: { application, documents } }: Project): unknown {
  const { applicationType, orderNumber, projectClient, projectValue, suppliers } = application;
  return {
    ...{ applicationType, orderNumber, projectClient, projectValue },
    suppliers: suppliers.map(({ supplierName }) => supplierName),
    files: DEAL_DOCUMENTS.map((slot) => currentVersion(documents, slot)?.files.map(({ id }) => id) ?? []),
  };
}

/** Adverse findings are counted, so that a new one changes this and a later clear result does not. */
export function clientFacts(project: Project): unknown {
  return checkNames.map((check) => {
    const target = targetOf(project.records.application, check);
    return [target.subject, findingsOn(project, target).filter(({ result }) => result === 'Adverse').length];
  });
}
