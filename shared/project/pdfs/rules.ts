import type { Role } from '#shared/lib/roles.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import type { Change, Project, SideTask } from '#shared/project/model.ts';
import type { FeatureRules, Timer } from '#shared/project/rule-types.ts';

const MOST_RUNS = 3;
const SECONDS_BETWEEN_RUNS = 300;

export const retryPdfs: Change = { action: 'retryPdfs', followUp: ['makePdfs'] };

function whoMinds({ head }: Project): Role {
  return head.managerId === null ? 'applicationOfficer' : 'projectManager';
}

function retryTimers({ records }: Project): Timer[] {
  const failed = records.pdfs.failed.find(({ runs }) => runs < MOST_RUNS);
  if (!failed) return [];
  const at = addSeconds(failed.failedAt, SECONDS_BETWEEN_RUNS);
  return [{ key: `retryPdfs-${failed.failedAt}`, at, change: () => retryPdfs }];
}

function failureTasks(project: Project): SideTask[] {
  const [failed] = project.records.pdfs.failed;
  const label = 'A document could not be prepared';
  return failed ? [{ kind: 'failedPdfs', label, role: whoMinds(project), since: failed.failedAt }] : [];
}

export const pdfRules: FeatureRules = {
  events: {
    makePdfs: { sentence: () => 'prepared documents' },
    retryPdfs: { sentence: () => 'tried again to prepare documents' },
    failPdfs: {
      sentence: () => 'could not prepare a document',
      notices: (_event, project) => {
        const titles = project.records.pdfs.failed.filter(({ runs }) => runs === MOST_RUNS).map(({ title }) => title);
        const paragraphs = ['These failed several times. Try again from the project, or tell an administrator.'];
        const subject = 'A document could not be prepared';
        return titles.length > 0 ? [{ to: whoMinds(project), subject, paragraphs: [...paragraphs, ...titles] }] : [];
      },
    },
  },
  sideTasks: failureTasks,
  timers: retryTimers,
};
