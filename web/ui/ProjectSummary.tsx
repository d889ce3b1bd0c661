import type { ReactNode } from 'react';
import { fromCents, typedCents } from '#shared/lib/values/money.ts';
import { useSavedForm } from '#web/data/project.ts';
import { Figures, Money } from './Facts.tsx';
import { Answers } from './form/Answers.tsx';
import { Card } from './Layout.tsx';
import { type ApplicationField, staffApplicationFields } from './staff-wording.ts';

const summarised: ApplicationField[] = [
  'projectDescription',
  'leadDescription',
  'projectClient',
  'applicationType',
  'orderNumber',
  'projectLocation',
  'projectStart',
  'registrationNumber',
  'annualTurnover',
  'blackOwnership',
  'cidbGrading',
  'leadName',
  'contactCellphone',
];

export function ProjectSummary(): ReactNode {
  const application = useSavedForm('application');
  if (!application) return null;
  const [asked = 0, order = 0, costs = 0] = [
    application.fundingAmount,
    application.projectValue,
    application.projectCosts,
  ].map(typedCents);
  const figures = [
    ['Asks for', <Money key="asked" amount={fromCents(asked)} />],
    ['Order', <Money key="order" amount={fromCents(order)} />],
    ['Margin', `${Math.floor(((order - costs) * 100) / order)}%`],
    ['Term', `${application.termDays} days`],
  ] as const;
  return (
    <Card title="Summary">
      {order > 0 && costs > 0 && <Figures rows={figures} />}
      <Answers fields={staffApplicationFields} values={application} only={summarised} />
    </Card>
  );
}
