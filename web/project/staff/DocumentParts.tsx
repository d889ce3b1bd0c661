import type { ReactNode } from 'react';
import type { DocumentVersion } from '#shared/application/documents/records.ts';
import type { SlotView } from '#shared/application/documents/routes.ts';
import type { FileRef } from '#shared/lib/files/schemas.ts';
import { describeBytes } from '#shared/lib/limits.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import { DownloadButton } from '#web/ui/FileLink.tsx';
import { FileViewer } from '#web/ui/FileViewer.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Badge, type Tone } from '#web/ui/Status.tsx';

const states: Record<SlotView['state'], [words: string, tone: Tone]> = {
  missing: ['Not uploaded', 'neutral'],
  uploaded: ['To check', 'neutral'],
  accepted: ['Accepted', 'good'],
  refused: ['Refused', 'wrong'],
  expired: ['Out of date', 'wrong'],
};

const scans: Record<FileRef['scan'], string> = {
  clean: '',
  notScanned: ' · not scanned',
  unscannable: ' · could not be scanned for viruses',
};

export function DocumentState({ document: { state, request } }: { document: SlotView }): ReactNode {
  if (request && state !== 'expired' && state !== 'refused') return <Badge tone="soon">New one asked for</Badge>;
  const [words, tone] = states[state];
  return <Badge tone={tone}>{words}</Badge>;
}

/** Who decided what about one version, and when it runs out. */
export function describeFinding({ review, expiresOn }: Pick<DocumentVersion, 'review' | 'expiresOn'>): string {
  const verb = review?.decision === 'accepted' ? 'Accepted' : 'Refused';
  const finding = review && `${verb} by ${review.by.name} on ${formatDate(dateAt(review.at))}`;
  return [finding, review?.reason, expiresOn && `In date until ${formatDate(expiresOn)}`].filter(Boolean).join(' · ');
}

/** The files of one version, in order. */
export function DocumentPages({ title, files }: { title: string; files: readonly FileRef[] }): ReactNode {
  return files.map((file, index) => (
    <Stack key={file.path} gap="tight">
      <FileViewer path={file.path} title={files.length > 1 ? `${title}, part ${index + 1}` : title} />
      <Row isSpread>
        <Muted>{`${file.name} · ${describeBytes(file.size)}${scans[file.scan]}`}</Muted>
        <DownloadButton path={file.path} look="quiet" />
      </Row>
    </Stack>
  ));
}
