import type { Project, Writes } from '#shared/project/model.ts';

/** Takes back the approved amount. The conditions stay, for whoever approves next. */
export function withoutResolution({ records: { resolution } }: Project): Writes {
  return resolution.approvedAmount ? { resolution: { ...resolution, cicComment: '', approvedAmount: '' } } : {};
}
