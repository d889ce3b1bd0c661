import type { ScheduledEvent } from 'aws-lambda';
import { sweep } from '#functions/store/sweep.ts';

export function handler({ time }: Pick<ScheduledEvent, 'time'>): Promise<{ due: number }> {
  return sweep(new Date(time).toISOString());
}
