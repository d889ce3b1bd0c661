import { slots } from '#shared/application/documents/slots.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { stageNames, stages } from '#shared/project/stages.ts';
import { checklistLabels, cidbLabel, creditActLabels, fundLabels, priceLabels, screeningLabels } from './labels.ts';
import { expiringSlots, type Settings } from './schema.ts';

export interface Difference {
  section: keyof Settings;
  label: string;
  /** Empty where there was none. */
  from: string;
  to: string;
}

type Line = readonly [section: keyof Settings, label: string, value: string];

const yesNo = (isSo: boolean): string => (isSo ? 'Yes' : 'No');

function priceLines({ prices, prime, creditAct }: Settings): Line[] {
  const show = (name: keyof typeof prices): string =>
    name.endsWith('Percent') ? `${prices[name]}%` : formatMoney(prices[name]);
  return [
    ...entriesOf(priceLabels).map(([name, label]): Line => ['prices', label, show(name)]),
    ...entriesOf(creditActLabels).map(([name, label]): Line => ['creditAct', label, formatMoney(creditAct[name])]),
    ...prime.map(({ from, percent }): Line => ['prime', `Prime from ${formatDate(from)}`, `${percent}%`]),
  ];
}

function workflowLines({ deadlines, holidays, checklists, shortTrack }: Settings): Line[] {
  return [
    ...stageNames.map((stage): Line => {
      const { label, days } = stages[stage];
      return ['deadlines', `Working days for “${label}”`, String(deadlines[stage] ?? days ?? '')];
    }),
    ...holidays.map((date): Line => ['holidays', formatDate(date), 'Holiday']),
    ...entriesOf(checklistLabels).flatMap(([list, label]) =>
      checklists[list].map((slot): Line => ['checklists', `${label}: ${slots[slot].label}`, 'Required']),
    ),
    ['shortTrack', 'Short track in use', yesNo(shortTrack.isOn)],
    ['shortTrack', 'Short track up to', formatMoney(shortTrack.upToAmount)],
    ['shortTrack', 'Short track for repeat applicants', yesNo(shortTrack.forRepeatApplicants)],
    ...shortTrack.skips.map((stage): Line => ['shortTrack', `Short track: ${stages[stage].label}`, 'Passed over']),
  ];
}

function thresholdLines({ screening, validMonths }: Settings): Line[] {
  return [
    ['screening', screeningLabels.leastMarginPercent, `${screening.leastMarginPercent}%`],
    ['screening', screeningLabels.emeTurnover, formatMoney(screening.emeTurnover)],
    ['screening', screeningLabels.qseTurnover, formatMoney(screening.qseTurnover)],
    ...screening.cidbLimits.map((limit, index): Line => ['screening', cidbLabel(index), formatMoney(limit)]),
    ...expiringSlots.map((slot): Line => {
      const { label, validMonths: usual } = slots[slot];
      return ['validMonths', `Months in date: ${label}`, String(validMonths[slot] ?? usual)];
    }),
  ];
}

function linesOf(settings: Settings): Line[] {
  const { brand, fund, staffMfa } = settings;
  return [
    ['brand', 'Name', brand.name],
    ['brand', 'Colour', brand.colour],
    ...entriesOf(fundLabels).map(([name, label]): Line => ['fund', label, fund[name]]),
    ...priceLines(settings),
    ['quorum', 'Quorum', String(settings.quorum)],
    ['ownershipFloorPercent', 'Ownership floor', `${settings.ownershipFloorPercent}%`],
    ...workflowLines(settings),
    ...thresholdLines(settings),
    ['repaymentReminderDays', 'Days of the repayment reminders', settings.repaymentReminderDays.join(', ')],
    ['staffMfa', 'Staff need an authenticator app', staffMfa === null ? 'The default' : yesNo(staffMfa)],
    ['retentionYears', 'Years that personal data is kept', String(settings.retentionYears)],
  ];
}

function logoDifference({ brand: before }: Settings, { brand: after }: Settings): Difference[] {
  if (before.logo === after.logo) return [];
  return [{ section: 'brand', label: 'Logo', from: before.logo && 'The old one', to: after.logo && 'A new one' }];
}

/** What changed between two revisions, in a person's words. */
export function differences(before: Settings, after: Settings): Difference[] {
  const found = new Map<string, Difference>();
  for (const [section, label, from] of linesOf(before)) found.set(label, { section, label, from, to: '' });
  for (const [section, label, to] of linesOf(after))
    found.set(label, { section, label, from: '', ...found.get(label), to });
  return [...found.values(), ...logoDifference(before, after)].filter(({ from, to }) => from !== to);
}
