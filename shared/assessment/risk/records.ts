import { answered, defineFields, defineForm, type TextField } from '#shared/lib/forms/definition.ts';
import { checklist, type FindingField, fieldsOf, itemNames } from './checklist.ts';

/** The specification makes each answer free text. The site offers Yes, No and N/A. */
const findingFields = Object.fromEntries(
  itemNames.flatMap((item): [FindingField, TextField][] => {
    const { label } = checklist[item];
    const { exists, verified, comment } = fieldsOf(item);
    const unanswered = `${label}: Say whether it is on file.`;
    const unverified = `${label}: Say whether it is verified.`;
    return [
      [exists, { kind: 'text', label: `${label}, on file`, required: unanswered }],
      [verified, { kind: 'text', label: `${label}, verified`, required: unverified, when: answered(exists, 'Yes') }],
      [comment, { kind: 'text', label: `${label}, comment` }],
    ];
  }),
) as Record<FindingField, Omit<TextField, 'nullable'>>;

const assessmentFields = defineFields({
  ...findingFields,
  affidavit: { kind: 'text', label: 'Sworn affidavit, if one was given' },
  affidavitComment: { kind: 'text', label: 'Comment on the affidavit' },
  qualitativeComment: { kind: 'longText', label: 'Overall view of the risk', required: true, remark: true },
});

export const initialRiskForm = defineForm({
  kind: 'initialRisk',
  label: 'Initial risk assessment',
  audience: 'staff',
  fields: assessmentFields,
});

export const finalRiskForm = defineForm({
  kind: 'finalRisk',
  label: 'Final risk assessment',
  audience: 'staff',
  fields: assessmentFields,
});

export const riskFields = defineFields({
  riskDescription: { kind: 'text', label: 'What could go wrong?', required: true },
  riskType: { kind: 'text', label: 'Type of risk' },
  riskImpact: { kind: 'text', label: 'Impact', required: true },
  likelyOccurence: { kind: 'text', label: 'Likelihood', required: true },
  riskPriority: { kind: 'text', label: 'Priority' },
  mitigation: { kind: 'text', label: 'What reduces it?' },
  riskOwner: { kind: 'text', label: 'Who sees to that?' },
  mitigationTime: { kind: 'text', label: 'By when?' },
});

export const riskMatrixForm = defineForm({
  kind: 'riskMatrix',
  label: 'Risk matrix',
  audience: 'staff',
  fields: {
    risks: { kind: 'list', label: 'Risks', lineLabel: 'risk', required: true, fields: riskFields },
    InitialQualitativeComment: { kind: 'longText', label: 'Comment on the risks', required: true, remark: true },
    FinalQualitativeComment: { kind: 'longText', label: 'Final view of the risk', remark: true },
  },
});

export const riskRecords = [initialRiskForm, finalRiskForm, riskMatrixForm] as const;
