import type { Context, Project } from '#shared/project/model.ts';
import type { WantedPdf } from '#shared/project/pdfs/document.ts';

/**
 * Lists the PDFs that a project needs now. The result must not depend on the time, or every run would make them again.
 */
export type PdfSource = (project: Project, context: Context) => WantedPdf[] | Promise<WantedPdf[]>;
