import { theWorkflow } from '#shared/lib/roles.ts';
import { workingDaysBetween } from '#shared/lib/values/calendar.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { type DeclineCategory, declineCategoryOf } from '#shared/project/decline-categories.ts';
import { isTransition, type ProjectEvent } from '#shared/project/model.ts';
import { isStaffStage, raisedFrom } from '#shared/project/paths.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { sumOf, type Tallies, tally } from './tallies.ts';

export interface Transition {
  seq: number;
  date: string;
  actorId: number;
}

/**
 * What the reports need from a project's history. It is updated one event at a time, so the history is never read
 * twice.
 */
export interface HistoryFacts {
  /** The transition into the present stage. */
  entry: Transition | null;
  visits: Tallies;
  approvedOn: string | null;
  declinedFor: DeclineCategory | null;
  waivers: { stage: Stage; raised: Transition; allowed: Transition }[];
  /** The hashes of the `specialPrice` records that approved a price. */
  specialPrices: string[];
}

export const noHistoryFacts: HistoryFacts = {
  entry: null,
  visits: {},
  approvedOn: null,
  declinedFor: null,
  waivers: [],
  specialPrices: [],
};

export function targetOf(stage: Stage, settings: Settings): number | undefined {
  return settings.deadlines[stage] ?? stages[stage].days;
}

/** A stage that the short track skipped is not counted, because nobody worked on it and it would lower the average. */
function visitEndedBy({ from, at, actorId }: ProjectEvent, entry: Transition | null, settings: Settings): Tallies {
  const target = from && targetOf(from, settings);
  if (!from || !entry || !target || (actorId === theWorkflow.id && isStaffStage(from))) return {};
  const days = workingDaysBetween(entry.date, dateAt(at), settings.holidays);
  return tally('visits', from, { count: 1, days, late: days > target ? 1 : 0 });
}

export function withEvent(history: HistoryFacts, event: ProjectEvent, settings: Settings): HistoryFacts {
  const { seq, at, actorId, action, from, to, records } = event;
  if (action === 'approvePrice' && records.specialPrice)
    return { ...history, specialPrices: [...history.specialPrices, records.specialPrice] };
  if (!isTransition(event)) return history;
  const transition = { seq, date: dateAt(at), actorId };
  const wentOn = from !== null && to === stages[from].next;
  const raisedAt = wentOn ? raisedFrom(from) : undefined;
  return {
    ...history,
    entry: transition,
    visits: sumOf([history.visits, visitEndedBy(event, history.entry, settings)]),
    approvedOn: wentOn && from === 'CICRECOMENDATION' ? transition.date : history.approvedOn,
    declinedFor: to === 'DECLINED' ? declineCategoryOf(event.subject) : null,
    waivers:
      raisedAt && history.entry
        ? [...history.waivers, { stage: raisedAt, raised: history.entry, allowed: transition }]
        : history.waivers,
  };
}
