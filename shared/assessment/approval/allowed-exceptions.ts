import type { Records } from '#shared/engine/records.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';

export interface AllowedException {
  /** The stage at which it was raised. */
  stage: Stage;
  concern: string;
  ruling: string;
  ruledBy: string;
}

/** Each exception that a fund manager allowed, with the concern that it answered. */
export function allowedExceptions({ reasons: { given } }: Pick<Records, 'reasons'>): AllowedException[] {
  return given.flatMap((ruling) => {
    const stage = ruling.action === 'advance' ? raisedFrom(ruling.stage) : undefined;
    if (!stage) return [];
    const raised = given.findLast((each) => each.action === 'raise' && each.stage === stage && each.seq < ruling.seq);
    return [{ stage, concern: raised?.text ?? '', ruling: ruling.text, ruledBy: ruling.by.name }];
  });
}
