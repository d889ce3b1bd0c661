import { faultsOf } from '#shared/lib/forms/values.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { isApplicantOf } from '#shared/project/access.ts';
import type { Context, Project } from '#shared/project/model.ts';
import type { FeatureRules, StageRule } from '#shared/project/rule-types.ts';
import { missingDocuments } from './documents/checklist.ts';
import { currentVersion } from './documents/state.ts';
import { consentWording } from './form/declaration-form.ts';
import { eligibilityForm } from './form/eligibility-form.ts';
import { applicationFaults, declarationFaults } from './form/faults.ts';
import { signedApplication } from './form/signed-application.ts';

type Needs = (project: Project, context: Context) => Fault[];

const eligibilityNeeds: Needs = ({ records }, { today }) =>
  faultsOf(eligibilityForm.fields, records.eligibility, today);
const applicationNeeds: Needs = ({ records }, { today }) => applicationFaults(records.application, today);
const contractNeeds: Needs = (project, context) => missingDocuments(project, context, 'contract');
const companyNeeds: Needs = (project, context) => missingDocuments(project, context, 'company');

function isWalkIn({ head }: Project, { actor }: Context): boolean {
  return !isApplicantOf(head, actor);
}

const declarationNeeds: Needs = (project, context) => {
  const faults = declarationFaults(project.records.declaration, context.today);
  if (!isWalkIn(project, context)) return faults;
  const onScreen = faults.filter(({ field }) => field !== 'witnessOneSignature');
  if (currentVersion(project.records.documents, 'declarationForm')) return onScreen;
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
      ...section((project, context) => everything.flatMap((needs) => needs(project, context))),
      advanceLabel: 'Send my application',
      signs: {
        field: 'declarationSignature',
        binds: signedApplication,
        excused: isWalkIn,
      },
      onAdvance: (project, context) => {
        const inInk = isWalkIn(project, context);
        const given = entriesOf(consentWording).map(([name, wording]) => ({ name, wording, at: context.now, inInk }));
        return { consents: { given: [...project.records.consents.given, ...given] } };
      },
    },
  },
};
