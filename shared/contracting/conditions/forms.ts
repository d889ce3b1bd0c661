import { defineFields, defineForm } from '#shared/lib/forms/definition.ts';

function question(label: string, required = false) {
  return { kind: 'longText', label, required, nullable: true } as const;
}

/** The baseline report's questions, under the headings that its screen and its PDF share. */
export const baselineSections = {
  'Starting point': defineFields({
    baselineJobs: { kind: 'count', label: 'People employed now' },
    baselineTurnover: { kind: 'money', label: 'Turnover in the last 12 months' },
  }),
  'The business': defineFields({
    companyDescriptionExtendedServices: question('What it sells or does', true),
    companyDescriptionExtendedArea: question('Where it works'),
    businessStructureFamilyBusiness: question('Whether it is a family business'),
    businessStructureOwners: question('Its owners'),
    businessStructureRolesResponsibilities: question('Who is responsible for what'),
  }),
  'Its market': defineFields({
    marketTarget: question('The customers that it aims for'),
    marketOffTakersCurrent: question('Its present buyers'),
    marketOffTakersPipeline: question('Buyers in the pipeline'),
    marketStrategyCurrent: question('How it finds work'),
  }),
  'How it is run': defineFields({
    governanceSystems: question('Systems and controls'),
    governanceFinancialManagement: question('Financial management'),
    governanceAccounting: question('Bookkeeping and accounts'),
    governanceHR: question('Managing people'),
  }),
  'What it needs': defineFields({
    businessChallenges: question('Its main challenges', true),
    skillsGap: question('Skills that it lacks'),
    reasonForIntervension: question('Why the fund is stepping in', true),
  }),
  'The owner’s goals': defineFields({
    ownerShortMediumLongGoals: question('Short, medium and long-term goals'),
    ownerGoalsSuccess: question('What success looks like'),
    ownerGoalsSuccessionPlan: question('Succession plan'),
  }),
};

export const baselineForm = defineForm({
  kind: 'baseline',
  label: 'Baseline report',
  audience: 'staff',
  fields: {
    ...baselineSections['Starting point'],
    ...baselineSections['The business'],
    ...baselineSections['Its market'],
    ...baselineSections['How it is run'],
    ...baselineSections['What it needs'],
    ...baselineSections['The owner’s goals'],
  },
});

/** One line for each of the committee's conditions, in the same order. The conditions' text is in the resolution. */
export const conditionsForm = defineForm({
  kind: 'conditions',
  label: 'Conditions of disbursement',
  audience: 'staff',
  fields: {
    checklist: {
      kind: 'list',
      label: 'Conditions',
      lineLabel: 'condition',
      fields: {
        isMet: { kind: 'yesNo', label: 'Is it met?', required: true },
        note: {
          kind: 'longText',
          label: 'How it was met',
          hint: 'Say this, or attach evidence. The applicant may read it.',
        },
        evidence: { kind: 'file', label: 'Evidence' },
      },
    },
  },
});
