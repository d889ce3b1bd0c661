import type { Context, Project } from '#shared/project/model.ts';
import type { WantedPdf } from '#shared/project/pdfs/document.ts';

/** The PDFs that a file calls for as it stands. Its answer must not depend on the time, or they are made for ever. */
export type PdfSource = (project: Project, context: Context) => WantedPdf[] | Promise<WantedPdf[]>;
