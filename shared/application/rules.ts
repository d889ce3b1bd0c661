import { missingDocuments } from '#shared/documents/checklist.ts';
import { currentVersion } from '#shared/documents/state.ts';
import { faultsOf } from '#shared/forms/values.ts';
import { entriesOf } from '#shared/objects.ts';
import { isApplicantOf } from '#shared/projects/access.ts';
import type { Context, ProjectFile } from '#shared/projects/file.ts';
import type { Fault } from '#shared/refusal.ts';
import type { FeatureRules, StageRule } from '#shared/workflow/feature.ts';
import { consentWording } from './declaration-form.ts';
import { eligibilityForm } from './eligibility-form.ts';
import { applicationFaults, declarationFaults } from './faults.ts';
import { signedApplication } from './signed-application.ts';

type Needs = (file: ProjectFile, context: Context) => Fault[];

const eligibilityNeeds: Needs = ({ records }, { today }) =>
  faultsOf(eligibilityForm.fields, records.eligibility, today);
const applicationNeeds: Needs = ({ records }, { today }) => applicationFaults(records.application, today);
const contractNeeds: Needs = (file, context) => missingDocuments(file, context, 'contract');
const companyNeeds: Needs = (file, context) => missingDocuments(file, context, 'company');

function isWalkIn({ head }: ProjectFile, { actor }: Context): boolean {
  return !isApplicantOf(head, actor);
}

const declarationNeeds: Needs = (file, context) => {
  const faults = declarationFaults(file.records.declaration, context.today);
  if (!isWalkIn(file, context)) return faults;
  const onScreen = faults.filter(({ field }) => field !== 'witnessOneSignature');
  if (currentVersion(file.records.documents, 'declarationForm')) return onScreen;
  return [
    ...onScreen,
    { field: 'declarationForm', message: 'Upload the declaration that the applicant signed in ink.' },
  ];
};

/** The applicant fills in the sections in any order, so all three forms are open at all six stages. */
function section(needs: Needs): StageRule {
  return { forms: ['eligibility', 'application', 'declaration'], needs, advanceLabel: 'Continue' };
}

const everything = [eligibilityNeeds, applicationNeeds, contractNeeds, companyNeeds, declarationNeeds];

export const applicationRules: FeatureRules = {
  stages: {
    AWAITINGAPPLICATION: section(() => []),
    ELIGIBILITY: section(eligibilityNeeds),
    APPLICATION: section(applicationNeeds),
    AWAITINGINITIALDOCUMENTATIONSUBMISSION: section(contractNeeds),
    COMPLIANCE: section(companyNeeds),
    DECLARATION: {
      ...section((file, context) => everything.flatMap((needs) => needs(file, context))),
      advanceLabel: 'Send my application',
      signs: {
        field: 'declarationSignature',
        binds: signedApplication,
        excused: isWalkIn,
      },
      onAdvance: (file, context) => {
        const inInk = isWalkIn(file, context);
        const given = entriesOf(consentWording).map(([name, wording]) => ({ name, wording, at: context.now, inInk }));
        return { consents: { given: [...file.records.consents.given, ...given] } };
      },
    },
  },
};
