import type { ReactNode } from 'react';
import { ProjectPdf, useProjectPdf } from '#web/project/ProjectPdf.tsx';
import { FileViewer } from '#web/ui/FileViewer.tsx';

/** Shows the committee's paper, or says why it isn't ready. */
export function Paper({ pdfKey }: { pdfKey: string }): ReactNode {
  const pdf = useProjectPdf(pdfKey).data?.pdf;
  return (
    <>
      <ProjectPdf pdfKey={pdfKey} label="Open it larger" />
      {pdf && <FileViewer path={pdf.file.path} title={pdf.title} />}
    </>
  );
}
