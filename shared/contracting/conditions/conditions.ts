import { listedOrAnswered } from '#shared/lib/hashed-fields.ts';
import { keysOf } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { currentSignatures } from '#shared/project/current-signatures.ts';
import type { Project } from '#shared/project/model.ts';
import type { Block, WantedPdf } from '#shared/project/pdfs/document.ts';
import { certificate, hashedText, signatureBlock } from '#shared/project/pdfs/signing.ts';
import { type BankingName, bankingFields } from './party-fields.ts';

export const MANAGER_SIGNATURE = 'signatureDisbursementPM';
export const APPLICANT_SIGNATURE = 'signatureDisbursementApplicant';

const TITLE = 'Conditions of disbursement';
const FUND = 'For the Fund';
const BORROWER = 'For the Borrower';

export function requiredBanking({ records }: Project): BankingName[] {
  const isSoleProprietor = records.application.entityType === 'soleProprietor';
  return isSoleProprietor ? ['taxPin'] : ['resolution', 'shareholdingConfirmation', 'taxPin'];
}

export function conditionFaults(project: Project): Fault[] {
  const { banking, resolution, conditions } = project.records;
  const documents = requiredBanking(project)
    .filter((name) => banking[name] === '')
    .map((name) => ({ field: name, message: `${bankingFields[name].label}: Attach this banking document.` }));
  const unmet = resolution.conditions.flatMap((_condition, index): Fault[] => {
    const line = conditions.checklist[index];
    const fault = (field: string, message: string): Fault[] => [
      { field: `checklist.${index}.${field}`, message: `Condition ${index + 1} ${message}` },
    ];
    if (line?.isMet !== 'Yes') return fault('isMet', 'is not met yet.');
    return line.note || line.evidence ? [] : fault('note', 'needs evidence: attach a file, or say how it was met.');
  });
  return [...documents, ...unmet];
}

/** What both sides sign. */
export function conditionsText({ records }: Project): Block[] {
  const { application, banking, resolution, conditions, loan } = records;
  const committee = resolution.conditions.map(({ condition }, index) => {
    const { note = '', evidence = '' } = conditions.checklist[index] ?? {};
    return `${condition}\n${['Met.', note, evidence && 'The evidence is on file.'].filter(Boolean).join(' ')}`;
  });
  const held = keysOf(bankingFields).filter((name) => banking[name] !== '');
  const section = (number: number, heading: string, clauses: string[]): Block[] => [
    { type: 'heading', text: `${number}. ${heading}` },
    ...clauses.map((text, index): Block => ({ type: 'clause', number: `${number}.${index + 1}`, text })),
  ];
  return [
    {
      type: 'facts',
      rows: [
        ['Borrower', application.businessName],
        ['Project', application.projectName],
        ['Capital', formatMoney(loan.terms?.capital ?? '')],
      ],
    },
    ...section(1, 'The committee’s conditions', committee.length > 0 ? committee : ['The committee set none.']),
    ...section(
      2,
      'Banking documents that the Fund holds',
      held.map((name) => bankingFields[name].label),
    ),
    ...section(3, 'What both sides confirm', [
      'The conditions above are met, and the Borrower will keep to them until the loan is repaid.',
      'The Borrower’s application is still true, and its order has not been cancelled or ceded to anyone else.',
      'The Fund pays only against a signed request, and only to an account that it has verified.',
    ]),
  ];
}

/** What the manager signs: the text, and also the paths of the attached files, which the text only describes. */
export function conditionsEvidence(project: Project): unknown {
  const { banking, conditions } = project.records;
  return {
    text: hashedText(conditionsText(project)),
    banking: listedOrAnswered(banking, {
      plain: ['resolution', 'shareholdingConfirmation', 'taxPin', 'boq2', 'completionCertificate'],
    }),
    checklist: listedOrAnswered(conditions.checklist, { plain: ['isMet', 'note', 'evidence'] }),
  };
}

/** The copy that the applicant reads once the manager has signed, or the final copy once both have. */
export function conditionsPdf(project: Project): WantedPdf | undefined {
  const { [MANAGER_SIGNATURE]: manager, [APPLICANT_SIGNATURE]: applicant } = currentSignatures(project.records);
  if (!manager) return undefined;
  const blocks: Block[] = [
    ...conditionsText(project),
    { type: 'heading', text: 'Signatures' },
    signatureBlock(FUND, manager),
    signatureBlock(BORROWER, applicant),
  ];
  const key = `conditions.${Date.parse(manager.at)}`;
  if (!applicant) return { key, title: TITLE, audience: 'party', isFixed: true, blocks };
  const signatures = [
    { party: FUND, signature: manager },
    { party: BORROWER, signature: applicant },
  ];
  return {
    key: `${key}.signed`,
    title: `${TITLE}, signed`,
    audience: 'party',
    isFixed: true,
    blocks: [...blocks, ...certificate(project, TITLE, signatures)],
  };
}
