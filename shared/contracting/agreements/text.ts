import { showValue } from '#shared/lib/forms/values.ts';
import { mapValues } from '#shared/lib/objects.ts';
import type { Context, Project } from '#shared/project/model.ts';
import { type Block, type Fact, factsOf } from '#shared/project/pdfs/document.ts';
import { detailsOf } from './drafting.ts';
import { withFacility } from './facility.ts';
import { type AgreementName, agreementKinds } from './kinds.ts';
import { commonPlaceholders, commonValues, type PlaceholderName } from './placeholders.ts';
import { fillTemplate } from './template.ts';
import type { Template } from './templates.ts';

type Rows = readonly PlaceholderName[];

const fund: Rows = ['fundName', 'fundRegistration', 'fundAddress'];
const parties: Rows = [...fund, 'borrowerName', 'borrowerRegistration', 'borrowerAddress'];
const order: Rows = ['projectName', 'buyerName', 'orderNumber', 'orderValue'];
const account: Rows = ['fundBank', 'fundBranchCode', 'fundAccountNumber', 'paymentReference'];
const fees: Rows = ['initiationFee', 'administrationFee', 'legalFee'];
const price: Rows = ['capital', 'annualRate', 'termDays', 'interest', ...fees, 'fundingCost', 'repayment'];

const schedules: Readonly<Record<AgreementName | 'cessionNotice', Rows>> = {
  masterLoan: [...parties, ...order, ...price],
  cessionOfClaims: [...parties, ...order, 'capital', ...account],
  cessionOfShares: [...parties, 'projectName', 'capital'],
  suretyship: [...parties, 'projectName', 'capital'],
  creditAgreement: [...parties, 'creditProviderNumber', ...price],
  jointVenture: [...parties, ...order, 'capital'],
  development: [...parties, 'projectName'],
  skillsDevelopment: [...parties, 'projectName'],
  cessionNotice: ['borrowerName', ...order, ...fund, 'fundEmail', ...account],
};

function schedule(name: keyof typeof schedules, values: Record<PlaceholderName, string>, more: Fact[] = []): Block[] {
  const known = schedules[name].filter((row) => values[row] !== '');
  const rows = known.map((row): Fact => [commonPlaceholders[row].label, values[row]]);
  return [
    { type: 'heading', text: 'Schedule' },
    { type: 'facts', rows: [...rows, ...more] },
  ];
}

/** An agreement's clauses and schedule, filled in from the project as it is now. */
export function agreementText(project: Project, context: Context, name: AgreementName, template: Template): Block[] {
  const { settings, today } = context;
  const fields = agreementKinds[name].details;
  const details = detailsOf(project, name, today);
  const common = commonValues(project, settings);
  const shown = mapValues(fields, (field, key) => (field.kind === 'list' ? '' : showValue(field, details[key], today)));
  const { specialTerms = '', ...scheduled } = details;
  const special: Block[] = [
    { type: 'heading', text: 'Special terms' },
    { type: 'paragraph', text: 'These terms prevail over the numbered clauses.' },
    { type: 'paragraph', text: specialTerms },
  ];
  return [
    ...fillTemplate(withFacility(project, name, template.wording), { ...common, ...shown }),
    ...schedule(name, common, factsOf(fields, scheduled, today)),
    ...(specialTerms ? special : []),
  ];
}

export function cessionNoticeText(project: Project, { settings }: Context, template: Template): Block[] {
  const values = commonValues(project, settings);
  return [...fillTemplate(template.wording, values), ...schedule('cessionNotice', values)];
}
