import { reason, type Scene, type WaysIn } from '#tests/api/generated-input/scene.ts';

export function waysIn({ projects, on, call }: Scene): WaysIn {
  const applicantAt = async (stage, name) => {
    const way = await on(stage, name);
    return { ...way, params: { id: way.project?.applicant.user.id } };
  };

  return {
    'POST /verifyuser/{id}': () => applicantAt('AWAITINGFICA', 'complianceOfficer'),
    'GET /verifications/{id}': () => applicantAt('COMPOFFICER', 'complianceOfficer'),
    'POST /projects/{id}/notes/{noteId}': async () => {
      const { params } = await projects.at('ERC');
      const notes = await call('riskOfficer', 'POST /projects/{id}/notes', { params, body: { text: reason } });
      return on('ERC', 'riskOfficer', { params: { noteId: Math.max(...notes.map(({ id }) => id)) } });
    },
  };
}
