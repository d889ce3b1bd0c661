import { dataByHash } from '#functions/store/projects/versions.ts';
import { mandateFacts } from '#shared/assessment/credit/paper.ts';
import { readRecords } from '#shared/engine/definitions.ts';
import { recordName } from '#shared/office/audit/pack-format.ts';
import type { CheckedHistory } from './history.ts';
import { type Content, facts, html, link } from './html.ts';

/** Each credit paper's mandate, with the votes as they last stood. A send-back replaces the paper, so this reads the history. */
export function mandatesSection({ versions }: CheckedHistory): Content {
  const data = dataByHash(
    versions,
    versions.map(({ stored }) => stored),
  );
  const byPaper = new Map<number, Content>();
  for (const { seq } of versions.filter(({ kind, stored }) => kind === 'approvals' && stored)) {
    const soFar = versions.filter((version) => version.seq <= seq);
    const records = readRecords(Object.fromEntries(soFar.map(({ kind, hash }) => [kind, data.get(hash)])));
    const rows = mandateFacts(records);
    const { paper } = records.approvals;
    if (!paper || rows.length === 0) continue;
    byPaper.set(
      paper.seq,
      facts([...rows, ['Record', link(recordName(seq, 'approvals'), `As event ${seq} wrote it`)]]),
    );
  }
  return [...byPaper.values()].map((used, index) => html`<h3>Mandate for credit paper ${index + 1}</h3>${used}`);
}
