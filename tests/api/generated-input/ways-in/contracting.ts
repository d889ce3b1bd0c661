import type { Scene, WaysIn } from '#tests/api/generated-input/scene.ts';

export function waysIn({ fund, projects, as, on }: Scene): WaysIn {
  const template = () => as('administrator', { params: { name: 'masterLoan' } });

  return {
    'POST /users/submitJVA/{id}': async () => {
      const partner = { jvPartnerName: 'Sample Partner', jvPartnerContact: 'A partner', jvSharePercent: '60' };
      const project = await fund.projectAt('AWAITINGCONTRACT', { jointVenture: 'Yes', ...partner });
      return as('projectManager', { project });
    },
    'GET /projects/{id}/agreements/{name}': () => on('SIGNCONTRACTS', 'applicant', { params: { name: 'masterLoan' } }),
    'POST /projects/{id}/agreements/{name}/preview': () =>
      on('AWAITINGCONTRACT', 'projectManager', { params: { name: 'masterLoan' } }),
    'POST /projects/{id}/cession-notice': async () => {
      const project = await projects.at('AWAITINGBASELINE');
      const fileId = (await project.uploadSample(project.applicant, 'An acknowledgement')).id;
      return as('projectManager', { project, body: { fileId, acknowledgedOn: project.today } });
    },
    'GET /templates/{name}': template,
    'POST /templates/{name}': template,
    'POST /templates/{name}/preview': template,
  };
}
