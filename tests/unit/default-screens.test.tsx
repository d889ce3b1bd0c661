import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { afterAll, expect, test, vi } from 'vitest';
import { formOf } from '#shared/engine/definitions.ts';
import { workspaceView } from '#shared/engine/views/project.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import DefaultTask from '#web/features/assessment/DefaultTask.tsx';
import DefaultReview from '#web/features/assessment/sign-offs/DefaultReview.tsx';
import { ProjectContext } from '#web/project/open-project.ts';
import { Desk, people } from './payments/desk.ts';

function draw(screen, desk, person) {
  return renderToStaticMarkup(
    <QueryClientProvider client={new QueryClient()}>
      <MemoryRouter>
        <ProjectContext value={workspaceView(desk.project, desk.context(person))}>{screen}</ProjectContext>
      </MemoryRouter>
    </QueryClientProvider>,
  );
}

// A form's queue listens for a signal and opens the device's store. Neither answers here.
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('indexedDB', { open: () => ({}) });
afterAll(() => vi.unstubAllGlobals());

const STAGE = 'AWAITINGDRAWDOWNCREATION';
const atStage = () => new Desk().request('10').verifyPayees().approveTo(STAGE);
const { label } = formOf('drawdownNotice').fields.drawdownDate;

test("the default task gives a stage's owner its form and its decision", () => {
  const page = draw(<DefaultTask />, atStage(), people.manager);
  expect(page).toContain(label);
  expect(page).toContain('Reason for your decision');
  expect(page).toContain(workspaceView(atStage().project, atStage().context(people.manager)).actions[0].label);
  expect(draw(<DefaultTask />, atStage(), people.chief)).not.toContain(label);
});

test("the default review shows a stage's answers, or says that it has no form", () => {
  const desk = atStage().act(people.manager, 'advance', { drawdownDate: '2027-02-15' });
  expect(draw(<DefaultReview stage={STAGE} />, desk, people.chief)).toContain(formatDate('2027-02-15'));
  expect(draw(<DefaultReview stage="PENDINGPAYMENT" />, desk, people.chief)).toContain('This review has no form.');
});
