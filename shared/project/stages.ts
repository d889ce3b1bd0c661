import { keysOf } from '#shared/lib/objects.ts';
import type { Role } from '#shared/lib/roles.ts';
import type { Phase } from './phases.ts';
import type { WorkflowTaskName } from './workflow-tasks.ts';

interface Row<Name> {
  label: string;
  phase: Phase;
  /** Who moves the project on. `projectManager` means the assigned one. A final stage has no owner. */
  owner?: Role | 'workflow';
  /** Where `advance` leads. */
  next?: Name;
  /** The default target, in working days. */
  days?: number;
  /** Where `raise` leads. */
  exception?: Name;
  /** Work that the state machine does when a project arrives. */
  entry?: readonly WorkflowTaskName[];
}

function defineStages<Name extends string>(rows: Record<Name, Row<NoInfer<Name>>>): Readonly<Record<Name, Row<Name>>> {
  return rows;
}

/**
 * The stage table, in order. Its names are the specification's, misspellings included, plus three final stages.
 * It is plain data so that the site can read it; what each stage needs is in its feature's `rules.ts`.
 */
// biome-ignore format: a table reads best with one row to a line
export const stages = defineStages({
  AWAITINGAPPLICATION: { label: 'Start the application', phase: 'application', owner: 'applicant', next: 'ELIGIBILITY' },
  ELIGIBILITY: { label: 'Eligibility questions', phase: 'application', owner: 'applicant', next: 'APPLICATION' },
  APPLICATION: { label: 'Application form', phase: 'application', owner: 'applicant', next: 'AWAITINGINITIALDOCUMENTATIONSUBMISSION' },
  AWAITINGINITIALDOCUMENTATIONSUBMISSION: { label: 'Contract documents', phase: 'application', owner: 'applicant', next: 'COMPLIANCE' },
  COMPLIANCE: { label: 'Company documents', phase: 'application', owner: 'applicant', next: 'DECLARATION' },
  DECLARATION: { label: 'Declaration', phase: 'application', owner: 'applicant', next: 'PROCESSINGLEAD' },
  PROCESSINGLEAD: { label: 'Review the lead', phase: 'screening', owner: 'applicationOfficer', next: 'AWAITINGPM', days: 1, entry: ['makePdfs'] },
  AWAITINGPM: { label: 'Assign a project manager', phase: 'screening', owner: 'fundManager', next: 'SCREENING', days: 1 },
  SCREENING: { label: 'Screen the application', phase: 'screening', owner: 'screeningOfficer', next: 'MARKSCREENED', days: 2, exception: 'SCREENINGEXCEPTION' },
  SCREENINGEXCEPTION: { label: 'Rule on a screening exception', phase: 'screening', owner: 'fundManager', next: 'MARKSCREENED', days: 2 },
  MARKSCREENED: { label: 'Mark as screened', phase: 'screening', owner: 'workflow', next: 'APPOFFICER' },
  APPOFFICER: { label: 'Review the contract documents', phase: 'screening', owner: 'applicationOfficer', next: 'AWAITINGFICA', days: 2, exception: 'APPOFFICEREXCEPTION' },
  APPOFFICEREXCEPTION: { label: 'Rule on a contract exception', phase: 'screening', owner: 'fundManager', next: 'AWAITINGFICA', days: 2 },
  AWAITINGFICA: { label: 'Identity and credit checks', phase: 'screening', owner: 'complianceOfficer', next: 'COMPOFFICER', days: 3, entry: ['runChecks'] },
  COMPOFFICER: { label: 'Compliance review', phase: 'screening', owner: 'complianceOfficer', next: 'VERIFIEDDOCUMENTSFM', days: 2, exception: 'COMPOFFICEREXCEPTION' },
  COMPOFFICEREXCEPTION: { label: 'Rule on a compliance exception', phase: 'screening', owner: 'fundManager', next: 'VERIFIEDDOCUMENTSFM', days: 2 },
  VERIFIEDDOCUMENTSFM: { label: 'Sign off the documents', phase: 'screening', owner: 'fundManager', next: 'AWAITINGVETTING', days: 1 },
  AWAITINGVETTING: { label: 'Vetting visits', phase: 'vetting', owner: 'projectManager', next: 'INITIALRISK', days: 5 },
  INITIALRISK: { label: 'Initial risk assessment', phase: 'risk', owner: 'riskOfficer', next: 'PRESENTINGINITIALRISK', days: 2 },
  PRESENTINGINITIALRISK: { label: 'Risk matrix', phase: 'risk', owner: 'projectManager', next: 'ERC', days: 2 },
  ERC: { label: 'Risk committee finding', phase: 'risk', owner: 'riskOfficer', next: 'FMPROJECTVIABILITY', days: 3, exception: 'ERCOFFICEREXCEPTION' },
  ERCOFFICEREXCEPTION: { label: 'Rule on a risk exception', phase: 'risk', owner: 'fundManager', next: 'FMPROJECTVIABILITY', days: 2 },
  FMPROJECTVIABILITY: { label: 'Viability review', phase: 'risk', owner: 'fundManager', next: 'AWAITINGTEC', days: 1 },
  AWAITINGTEC: { label: 'Technical review', phase: 'risk', owner: 'technicalOfficer', next: 'TECMEETING', days: 3, exception: 'TECEXCEPTION' },
  TECEXCEPTION: { label: 'Rule on a technical exception', phase: 'risk', owner: 'fundManager', next: 'TECMEETING', days: 2 },
  TECMEETING: { label: 'Technical meeting', phase: 'risk', owner: 'technicalOfficer', next: 'TECDIRECTORRECOMENDATION', days: 3 },
  TECDIRECTORRECOMENDATION: { label: 'Technical recommendation', phase: 'risk', owner: 'technicalDirector', next: 'AWAITINGBRIEF', days: 2 },
  AWAITINGBRIEF: { label: 'Project brief', phase: 'risk', owner: 'projectManager', next: 'AWAITINGFINALRISK', days: 2 },
  AWAITINGFINALRISK: { label: 'Final risk assessment', phase: 'risk', owner: 'riskOfficer', next: 'AWAITINGFINANCIALANALYSIS', days: 2 },
  AWAITINGFINANCIALANALYSIS: { label: 'Financial analysis', phase: 'analysis', owner: 'financeOfficer', next: 'VERIFIEDFINANCE', days: 3 },
  VERIFIEDFINANCE: { label: 'Mark finance as verified', phase: 'analysis', owner: 'workflow', next: 'FMRECCOMENDATION' },
  FMRECCOMENDATION: { label: 'Recommendation to the committee', phase: 'analysis', owner: 'fundManager', next: 'AWAITINGCIC', days: 1 },
  AWAITINGCIC: { label: 'Committee vote', phase: 'analysis', owner: 'committeeMember', next: 'CICRECOMENDATION', days: 5, entry: ['makePdfs'] },
  CICRECOMENDATION: { label: 'Committee resolution', phase: 'analysis', owner: 'chiefExecutive', next: 'AWAITINGPROPOSAL', days: 1 },
  AWAITINGPROPOSAL: { label: 'Prepare the offer', phase: 'proposal', owner: 'projectManager', next: 'AWAITINGPROPOSALACCEPTANCE', days: 2 },
  AWAITINGPROPOSALACCEPTANCE: { label: 'Accept the offer', phase: 'proposal', owner: 'applicant', next: 'PROPOSALACCEPTED', days: 10, entry: ['makePdfs'] },
  PROPOSALACCEPTED: { label: 'Draft the agreements', phase: 'proposal', owner: 'workflow', next: 'AWAITINGCONTRACT', entry: ['makePdfs'] },
  PROPOSALREJECTED: { label: 'Review a rejected offer', phase: 'proposal', owner: 'fundManager', next: 'AWAITINGPROPOSAL', days: 2 },
  AWAITINGCONTRACT: { label: 'Prepare the agreements', phase: 'agreements', owner: 'projectManager', next: 'SIGNCONTRACTS', days: 3 },
  SIGNCONTRACTS: { label: 'Sign the agreements', phase: 'agreements', owner: 'applicant', next: 'COMPVERIFYCONTRACTS', days: 10, entry: ['makePdfs'] },
  COMPVERIFYCONTRACTS: { label: 'Verify the agreements', phase: 'agreements', owner: 'complianceOfficer', next: 'AWAITINGBASELINE', days: 2, entry: ['makePdfs'] },
  AWAITINGBASELINE: { label: 'Baseline report', phase: 'agreements', owner: 'projectManager', next: 'CONDITIONSOFDISBURSEMENT', days: 3 },
  CONDITIONSOFDISBURSEMENT: { label: 'Conditions of disbursement', phase: 'agreements', owner: 'projectManager', next: 'SIGNCONDITIONSOFDISBURSEMENT', days: 2, entry: ['makePdfs'] },
  SIGNCONDITIONSOFDISBURSEMENT: { label: 'Sign the conditions', phase: 'agreements', owner: 'applicant', next: 'AWAITINGREQUESTFORPAYMENT', days: 5, entry: ['makePdfs'] },
  AWAITINGREQUESTFORPAYMENT: { label: 'Request a payment', phase: 'paymentRequest', owner: 'applicant', next: 'AWAITINGREQUESTFORPAYMENTAPPROVAL', entry: ['makePdfs'] },
  AWAITINGREQUESTFORPAYMENTAPPROVAL: { label: 'Approve the payment request', phase: 'paymentRequest', owner: 'fundManager', next: 'AWAITINGDRAWDOWNCREATION', days: 1, entry: ['makePdfs'] },
  AWAITINGDRAWDOWNCREATION: { label: 'Drawdown notice', phase: 'paymentRequest', owner: 'projectManager', next: 'AWAITINGPAYMENTINSTRUCTION', days: 1, entry: ['makePdfs'] },
  AWAITINGPAYMENTINSTRUCTION: { label: 'Prepare the payment instruction', phase: 'paymentInstruction', owner: 'financeOfficer', next: 'REVIEWANDAPPROVEINSTRUCTION', days: 1, entry: ['makePdfs'] },
  REVIEWANDAPPROVEINSTRUCTION: { label: 'Review the payment instruction', phase: 'paymentInstruction', owner: 'fundManager', next: 'INSTRUCTIONFINALAPPROVAL', days: 1, entry: ['makePdfs'] },
  INSTRUCTIONFINALAPPROVAL: { label: 'Final payment approval', phase: 'paymentInstruction', owner: 'chiefExecutive', next: 'PENDINGPAYMENT', days: 1, entry: ['makePdfs'] },
  PENDINGPAYMENT: { label: 'Release the payments', phase: 'paymentInstruction', owner: 'financeOfficer', next: 'AWIATINGPOP', days: 1, entry: ['makePdfs'] },
  AWIATINGPOP: { label: 'Proof of payment', phase: 'paymentInstruction', owner: 'financeOfficer', next: 'PAID', days: 1 },
  PAID: { label: 'Paid', phase: 'paymentInstruction', owner: 'applicant', next: 'AWAITINGREQUESTFORPAYMENT', entry: ['makePdfs'] },
  DECLINED: { label: 'Declined', phase: 'closed' },
  WITHDRAWN: { label: 'Withdrawn', phase: 'closed' },
  SETTLED: { label: 'Settled', phase: 'closed', entry: ['makePdfs'] },
});

export type Stage = keyof typeof stages;

export const stageNames: readonly Stage[] = keysOf(stages);
