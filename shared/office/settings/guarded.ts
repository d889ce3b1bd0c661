import { entriesOf, isSame } from '#shared/lib/objects.ts';
import { type Settings, settingsSchema } from './schema.ts';

/** A whole section of the settings, or one of the fund's details. */
type SettingPath = keyof Settings | `fund.${keyof Settings['fund']}`;

export type SettingValues = Partial<Record<SettingPath, unknown>>;

interface Guard {
  /** These are confirmed as one: a proposal lapses if any of them changes while it waits. */
  paths: readonly SettingPath[];
  /** A change that can only tighten the control needs no second person. */
  isTighter?: (before: Settings, after: Settings) => boolean;
}

/** The settings that take a second person, each under the words that complete "a change to…". */
const guards: Readonly<Record<string, Guard>> = {
  prices: { paths: ['prices'] },
  'the prime rate': { paths: ['prime'] },
  "the Credit Act's thresholds": { paths: ['creditAct'] },
  "the fund's bank account": { paths: ['fund.bankName', 'fund.branchCode', 'fund.accountNumber'] },
  'the quorum': { paths: ['quorum'] },
  'the short track': { paths: ['shortTrack'] },
  'the ownership floor': { paths: ['ownershipFloorPercent'] },
  "screening's flags": { paths: ['screening'] },
  'the checklists': { paths: ['checklists'] },
  'how long documents stay in date': { paths: ['validMonths'] },
  'two-step sign-in': { paths: ['staffMfa'], isTighter: (_before, after) => after.staffMfa === true },
  retention: { paths: ['retentionYears'], isTighter: (before, after) => after.retentionYears > before.retentionYears },
  'the need for a second person': { paths: ['needsSecondPerson'] },
};

function valuesAt(settings: Settings, paths: readonly SettingPath[]): SettingValues {
  const valueAt = (path: string): unknown => path.split('.').reduce((inner, name) => Object(inner)[name], settings);
  return Object.fromEntries(paths.map((path) => [path, valueAt(path)]));
}

export function withValues(settings: Settings, values: SettingValues): Settings {
  const changed: Record<string, unknown> = { ...settings };
  for (const [path, value] of entriesOf(values)) {
    const [section = '', name] = path.split('.');
    changed[section] = name ? { ...Object(changed[section]), [name]: value } : value;
  }
  return settingsSchema.parse(changed);
}

function changedGuards(before: Settings, after: Settings): [name: string, guard: Guard][] {
  return Object.entries(guards).filter(([, { paths }]) => !isSame(valuesAt(before, paths), valuesAt(after, paths)));
}

export function touchesGuarded(before: Settings, after: Settings): boolean {
  return changedGuards(before, after).length > 0;
}

/** The part of a change that must wait for a second person, if any. */
export function guardedPart(before: Settings, after: Settings): { from: SettingValues; to: SettingValues } | undefined {
  const held = changedGuards(before, after).filter(([, { isTighter }]) => !isTighter?.(before, after));
  if (!before.needsSecondPerson || held.length === 0) return undefined;
  const paths = held.flatMap(([, guard]) => guard.paths);
  return { from: valuesAt(before, paths), to: valuesAt(after, paths) };
}

/** As in "a change to prices and the quorum". */
export function describeGuarded(values: SettingValues): string {
  const named = Object.entries(guards).filter(([, { paths }]) => paths.some((path) => path in values));
  return `a change to ${new Intl.ListFormat('en-ZA').format(named.map(([name]) => name))}`;
}

export function stillHas(settings: Settings, values: SettingValues): boolean {
  return isSame(withValues(settings, values), settings);
}
