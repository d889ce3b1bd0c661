import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { reason, type Scene, type WaysIn } from '#tests/api/generated-input/scene.ts';

function formWithPdf(fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set('file', new Blob([new Uint8Array(samplePdf('A document'))]), 'scan.pdf');
  return form;
}

export function waysIn({ fund, projects, as, on, call }: Scene): WaysIn {
  const question = async (name) => {
    const { params } = await projects.at('APPOFFICER');
    const body = { action: 'ask', from: 'APPOFFICER', reason };
    await call('applicationOfficer', 'POST /projects/{id}/actions', { params, body });
    const [{ id }] = await call('applicationOfficer', 'GET /projects/{id}/questions', { params });
    return on('APPOFFICER', name, { params: { questionId: id }, body: { answer: 'Here it is.' } });
  };

  return {
    'POST /uploaduserfile': () => as('applicant', { body: formWithPdf() }),
    'POST /uploads/{upload}/complete': async () => {
      const { upload, url, fields } = await call('applicant', 'POST /uploads', {
        body: { name: 'scan.pdf', size: 100 },
      });
      await fetch(url, { method: 'POST', body: formWithPdf(fields) });
      return as('applicant', { params: { upload } });
    },
    'POST /static/{name}': async () => {
      const { path } = await (await fund.as('applicant')).upload('scan.pdf', samplePdf('A document'));
      return as('applicant', { params: { name: path.split('/').at(-1) } });
    },
    'POST /uploaddocumentdata': async () => {
      const project = await projects.at('COMPLIANCE');
      const fileId = (await project.uploadSample(project.applicant, 'A document')).id;
      return { who: project.applicant, project, body: { slot: 'cpo', fileId } };
    },

    'POST /projects/{id}/forms/{form}': () => on('APPLICATION', 'applicant', { params: { form: 'application' } }),
    'POST /projects/{id}/application/product': () => on('APPLICATION', 'applicant', { body: { product: 'standard' } }),
    'POST /projects/{id}/actions': () =>
      on('SCREENING', 'screeningOfficer', { body: { action: 'advance', from: 'SCREENING', task: 'SCREENING' } }),
    'POST /projects/{id}/tasks/{task}': () =>
      on('SCREENING', 'screeningOfficer', { params: { task: 'SCREENING' }, body: { action: 'advance' } }),
    'GET /projects/{id}/products': () => on('SCREENING', 'fundManager'),
    'GET /projects/getprojectsbystatus/{status}': () => as('auditor', { params: { status: 'SCREENING' } }),
    'GET /projects/{id}/pdfs/{key}': () => on('SCREENING', 'auditor', { params: { key: 'application' } }),
    'POST /projects/{id}/questions/{questionId}/answer': () => question('applicant'),
    'POST /projects/{id}/questions/{questionId}/withdraw': () => question('applicationOfficer'),
  };
}
