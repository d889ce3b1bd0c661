import type { ReactNode } from 'react';
import { fromCents, typedCents } from '#shared/lib/values/money.ts';
import { useSavedForm } from '#web/project/open-project.ts';
import { Figures, Money } from '#web/ui/Facts.tsx';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Card } from '#web/ui/Layout.tsx';
import { type ApplicationField, staffApplicationFields } from './application-labels.ts';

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
