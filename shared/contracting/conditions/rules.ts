import { currentSignatures, signaturesRecord } from '#shared/project/current-signatures.ts';
import { type Context, type Project, type Writes, withWrites } from '#shared/project/model.ts';
import { hashedText, hashToSign } from '#shared/project/pdfs/signing.ts';
import type { Signature } from '#shared/project/records.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import {
  APPLICANT_SIGNATURE,
  conditionFaults,
  conditionsEvidence,
  conditionsPdf,
  conditionsText,
  MANAGER_SIGNATURE,
} from './conditions.ts';

/** The applicant's signature binds the PDF that they were shown, which did not yet carry that signature. */
function bindToPdf(project: Project, context: Context, signature: Signature | undefined): Writes {
  const { [APPLICANT_SIGNATURE]: _fresh, ...others } = currentSignatures(project.records);
  const shown = conditionsPdf(withWrites(project, { signatures: signaturesRecord(others) }));
  if (!shown || !signature) return {};
  const bound = { ...signature, hash: hashToSign(project, context, shown) };
  return { signatures: signaturesRecord({ ...others, [APPLICANT_SIGNATURE]: bound }) };
}

export const conditionRules: FeatureRules = {
  stages: {
    AWAITINGBASELINE: { forms: ['baseline'], advanceLabel: 'Submit the baseline' },
    CONDITIONSOFDISBURSEMENT: {
      forms: ['conditions'],
      reviews: ['banking'],
      advanceLabel: 'Sign and send',
      needs: conditionFaults,
      signs: { field: MANAGER_SIGNATURE, binds: conditionsEvidence },
    },
    SIGNCONDITIONSOFDISBURSEMENT: {
      arrival: {
        subject: 'One more signature before we can pay',
        paragraphs: ['Please read and sign the conditions of payment.'],
      },
      advanceLabel: 'Sign the conditions',
      signs: { field: APPLICANT_SIGNATURE, binds: (project) => hashedText(conditionsText(project)) },
      onAdvance: bindToPdf,
    },
  },
  events: {
    saveBanking: { sentence: () => 'updated the banking documents', public: true },
    reportProgress: {
      sentence: () => 'reported progress',
      public: true,
      notices: (event, { head }) => {
        const paragraphs = [`${head.summary.businessName} has reported on its progress.`];
        const isFromApplicant = event.actorId === head.userId;
        return isFromApplicant ? [{ to: 'projectManager', subject: 'A progress report', paragraphs, quiet: true }] : [];
      },
    },
  },
  prefills: {
    baseline: ({ records: { application } }) => ({
      baselineJobs: String(Number(application.permanentEmployees) + Number(application.temporaryEmployees)),
      baselineTurnover: application.annualTurnover,
    }),
    conditions: ({ records }) => ({
      checklist: records.resolution.conditions.map(() => ({ isMet: '', note: '', evidence: '' })),
    }),
  },
};
