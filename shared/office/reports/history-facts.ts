import { theWorkflow } from '#shared/lib/roles.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { workingHoursBetween } from '#shared/lib/values/working-hours.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { planOfProduct } from '#shared/products/plan-of.ts';
import type { Product } from '#shared/products/product.ts';
import { standardProduct } from '#shared/products/shipped-products.ts';
import { type Target, targetOfTask, timeBetween } from '#shared/products/targets.ts';
import { type DeclineCategory, declineCategoryOf } from '#shared/project/decline-categories.ts';
import { isTransition, type ProjectEvent } from '#shared/project/model.ts';
import { endedBy, type Opening, openAfter } from '#shared/project/openings.ts';
import { isStaffStage, raisedFrom } from '#shared/project/paths.ts';
import { isOnDetour, openedBy } from '#shared/project/progress.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import type { TaskKey } from '#shared/project/task-table.ts';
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
  open: Opening[];
  visits: Tallies;
  submittedAt?: string;
  /** Working time from submission to the first offer, and to the first release of a payment. */
  minutesToOffer?: number;
  minutesToPayment?: number;
  approvedOn: string | null;
  declinedFor: DeclineCategory | null;
  waivers: { stage: Stage; raised: Transition; allowed: Transition }[];
  /** The hashes of the `specialPrice` records that approved a price. */
  specialPrices: string[];
}

export const noHistoryFacts: HistoryFacts = {
  open: [],
  visits: {},
  approvedOn: null,
  declinedFor: null,
  waivers: [],
  specialPrices: [],
};

/** An exception is no task of any plan, and has its stage's target. */
export function targetOf(product: Product, task: TaskKey, settings: Settings): Target | null {
  return targetOfTask(planOfProduct(product).find((row) => row.task === task) ?? { task, after: [] }, settings);
}

/** Each product has its own targets, so its tasks are tallied apart. */
export function visitsRowOf({ key }: Product, task: TaskKey): string {
  return key === standardProduct.key ? task : `${key}:${task}`;
}

/** A task that a rule passed or passed over is not counted, because nobody worked on it and it would lower the average. */
function visitOf(ended: Opening, { at, actorId }: ProjectEvent, product: Product, settings: Settings): Tallies {
  const task = isOnDetour(ended) ? ended.stage : ended.task;
  const target = targetOf(product, task, settings);
  if (!target || (actorId === theWorkflow.id && isStaffStage(ended.stage))) return {};
  const taken = timeBetween(ended.at, at, target, settings);
  const lengthOf = (time: Target): number => ('hours' in time ? time.hours : time.wholeDays);
  return tally('visits', visitsRowOf(product, task), {
    count: 1,
    ...('hours' in taken ? { minutes: Math.round(60 * taken.hours) } : { days: taken.wholeDays }),
    late: lengthOf(taken) > lengthOf(target) ? 1 : 0,
  });
}

function transitionOf({ seq, at, actorId }: Opening | ProjectEvent): Transition {
  return { seq, date: dateAt(at), actorId };
}

function waiversOf(ended: Opening, event: ProjectEvent): HistoryFacts['waivers'] {
  const stage = event.action === 'advance' && raisedFrom(ended.stage);
  return stage ? [{ stage, raised: transitionOf(ended), allowed: transitionOf(event) }] : [];
}

function withTurnaround(history: HistoryFacts, event: ProjectEvent, settings: Settings): HistoryFacts {
  const opens = (wanted: Stage): boolean => openedBy(event).some(({ stage }) => stage === wanted);
  const { submittedAt } = history;
  if (!submittedAt) return opens('PROCESSINGLEAD') ? { ...history, submittedAt: event.at } : history;
  const minutesTo = (stage: Stage): number | undefined =>
    opens(stage) ? Math.round(60 * workingHoursBetween(submittedAt, event.at, settings)) : undefined;
  return {
    ...history,
    minutesToOffer: history.minutesToOffer ?? minutesTo('AWAITINGPROPOSALACCEPTANCE'),
    minutesToPayment: history.minutesToPayment ?? minutesTo('AWIATINGPOP'),
  };
}

export function withEvent(
  history: HistoryFacts,
  event: ProjectEvent,
  product: Product,
  settings: Settings,
): HistoryFacts {
  const { at, action, from, to, records } = event;
  if (action === 'approvePrice' && records.specialPrice)
    return { ...history, specialPrices: [...history.specialPrices, records.specialPrice] };
  if (!isTransition(event)) return history;
  const ended = endedBy(event, history.open);
  const isApproval = to === 'AWAITINGPROPOSAL' && from !== null && stages[from].phase === 'analysis';
  return {
    ...withTurnaround(history, event, settings),
    open: openAfter(event, history.open),
    visits: ended ? sumOf([history.visits, visitOf(ended, event, product, settings)]) : history.visits,
    approvedOn: isApproval ? dateAt(at) : history.approvedOn,
    declinedFor: to === 'DECLINED' ? declineCategoryOf(event.subject) : null,
    waivers: ended ? [...history.waivers, ...waiversOf(ended, event)] : history.waivers,
  };
}
