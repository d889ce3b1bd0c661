import { keysOf } from '#shared/lib/objects.ts';
import {
  type applicationForm,
  bankFields,
  contactFields,
  earlierFundingFields,
  jointVentureFields,
} from './application-form.ts';
import type { EligibilityQuestion, eligibilityForm } from './eligibility-form.ts';

/** How the application's questions fall into sections and short pages. The site and the PDF both follow this. */

interface PageOf<Kind, Name> {
  path: string;
  title: string;
  lead?: string;
  form: Kind;
  names: readonly Name[];
}

type ApplicationName = keyof typeof applicationForm.fields;
type EligibilityPage = PageOf<'eligibility', keyof typeof eligibilityForm.fields>;

export type QuestionPage = EligibilityPage | PageOf<'application', ApplicationName>;

export interface Section {
  title: string;
  pages: readonly [QuestionPage, ...QuestionPage[]];
}

function withComments(...questions: EligibilityQuestion[]): EligibilityPage['names'] {
  return questions.flatMap((name) => [name, `${name}Comment` as const]);
}

function eligibility(path: string, title: string, names: EligibilityPage['names'], lead?: string): QuestionPage {
  return { path, title, lead, form: 'eligibility', names };
}

function application(path: string, title: string, names: readonly ApplicationName[], lead?: string): QuestionPage {
  return { path, title, lead, form: 'application', names };
}

// biome-ignore format: a table reads best with one row to a line
export const sections: readonly Section[] = [
  {
    title: 'Eligibility',
    pages: [
      eligibility('work', 'Your work and registrations', ['workType', ...withComments('ownership', 'CIPCRegistered',
        'cidb', 'PreviousSubmissionCIDB', 'CIDBApplying')],
        'Answering No does not rule you out. Tell us why, and a person will read it.'),
      eligibility('experience', 'Your experience and your books', withComments('experience',
        'FinancialStatementsSubmission', 'ResponsibleFinancialsRecord', 'minimumWage')),
      eligibility('support', 'Working with us', withComments('applicationParticipation', 'assesment', 'training',
        'developmentPlan', 'developmentAgreement'), 'Our funding comes with support to help your business grow.'),
      eligibility('payments', 'How the money moves', withComments('materialsAgreement', 'WillingMatsSpfundCeding',
        'ringFenced', 'confirm_willing_or_not')),
    ],
  },
  {
    title: 'Business details',
    pages: [
      application('business', 'Your business', ['businessName', 'tradingName', 'entityType', 'registrationNumber',
        'sector', 'tradingSince']),
      application('numbers', 'Tax and registration numbers', ['incomeTaxNumber', 'vatNumber', 'csdNumber',
        'cidbGrading', 'nhbrcNumber']),
      application('size', 'The size of your business', ['annualTurnover', 'totalAssets', 'permanentEmployees',
        'temporaryEmployees', 'businessSize', 'bbbeeRating'], 'Your best estimate is fine.'),
      application('contact', 'How we reach you', keysOf(contactFields)),
      application('bank', 'Your business bank account', keysOf(bankFields)),
    ],
  },
  {
    title: 'Owners and directors',
    pages: [
      application('owners', 'Who owns the business', ['owners', 'smallHoldersPercent'],
        'The law requires us to identify the owners. The shares must add up to 100%.'),
      application('shares', 'Black, women and youth ownership', ['blackOwnership', 'womanOwnership', 'youthOwnership'],
        'One owner can count in more than one of these. Enter 0 where there is none.'),
      application('director', 'The key director', ['directorName', 'directorIdType', 'directorIdNumber',
        'directorPassportNumber', 'directorDateOfBirth', 'directorCellphone', 'directorAddress',
        'directorMaritalStatus', 'directorRace']),
      application('directors', 'Any other directors', ['otherDirectors'], 'If there are none, go straight on.'),
    ],
  },
  {
    title: 'The project',
    pages: [
      application('order', 'The order', ['projectName', 'applicationType', 'orderNumber', 'projectClient', 'clientContact']),
      application('job', 'The work', ['projectDescription', 'projectLocation', 'projectStart', 'projectEnd',
        'projectDuration', 'jobsCreated']),
      application('amounts', 'The money', ['projectValue', 'projectCosts', 'fundingAmount', 'termDays']),
      application('suppliers', 'What we will pay for', ['leadDescription', 'suppliers']),
    ],
  },
  { title: 'Earlier funding', pages: [application('earlier-funding',
        'Loans, grants and overdrafts', keysOf(earlierFundingFields))] },
  { title: 'Joint venture', pages: [application('joint-venture', 'Working with a partner', keysOf(jointVentureFields))] },
];

export const questionPages: readonly QuestionPage[] = sections.flatMap(({ pages }) => pages);

/** Whether the page holds the field that a fault names, such as "owners.0.idNumber". */
export function asks({ names }: QuestionPage, field: string): boolean {
  return names.some((name) => name === field.split('.')[0]);
}
