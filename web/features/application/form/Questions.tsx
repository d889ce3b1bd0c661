import type { FormEvent, ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { QuestionPage, Section } from '#shared/application/form/sections.ts';
import styles from '#web/features/application/application.module.css';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { Card, Row, Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { type Application, useApplication } from './application.ts';

/** Nothing is asked twice: the key director is usually one of the owners. */
function OwnersAsDirector({ form }: { form: Application['application'] }): ReactNode {
  const owners = form.values.owners.filter(({ fullName }) => fullName.trim());
  if (form.values.directorName || owners.length === 0) return null;
  const copy = (owner: (typeof owners)[number]): void => {
    form.set('directorName', owner.fullName);
    form.set('directorIdType', owner.idType);
    form.set('directorIdNumber', owner.idNumber);
    form.set('directorPassportNumber', owner.passportNumber);
    form.set('directorDateOfBirth', owner.dateOfBirth);
    document.querySelector<HTMLElement>('[data-field="directorCellphone"] input')?.focus();
  };
  return (
    <Card title="Is it one of the owners?">
      <Row>
        {[...owners.entries()].map(([index, owner]) => (
          <Button key={index} onClick={() => copy(owner)}>{`It is ${owner.fullName}`}</Button>
        ))}
      </Row>
    </Card>
  );
}

/** One short page of questions. Continue checks them on the device, so it never waits for the network. */
export function Questions({ section, page }: { section: Section; page: QuestionPage }): ReactNode {
  const open = useApplication();
  const navigate = useNavigate();
  const isChanging = useSearchParams()[0].has('change');
  const draft = open[page.form];
  const index = section.pages.findIndex(({ path }) => path === page.path);
  const addressOf = (other: QuestionPage | undefined): string => {
    if (isChanging) return `${open.base}/check`;
    return other ? `${open.base}/${other.path}` : open.base;
  };
  const goOn = (event: FormEvent): void => {
    event.preventDefault();
    const faults = open.faultsOn(page);
    draft.showFaults(faults);
    if (faults.length === 0) navigate(addressOf(section.pages[index + 1]));
  };
  const place = section.pages.length > 1 ? `${section.title}, page ${index + 1} of ${section.pages.length}.` : '';
  const lead = [place, page.lead].filter(Boolean).join(' ');
  const back = index > 0 || isChanging ? { to: addressOf(section.pages[index - 1]), label: 'Back' } : open.back;

  return (
    <Page title={page.title} lead={lead} back={back}>
      <form noValidate onSubmit={goOn}>
        <Stack gap="loose">
          <ErrorSummary faults={draft.faults} />
          <SaveProblems draft={draft} />
          {page.path === 'director' && <OwnersAsDirector form={open.application} />}
          <Card>
            {page.form === 'eligibility' ? (
              <Controls form={open.eligibility} only={page.names} />
            ) : (
              <Controls form={open.application} only={page.names} />
            )}
          </Card>
          <Row>
            <Button type="submit" look="primary">
              Continue
            </Button>
            <Button look="quiet" onClick={() => navigate(open.base)}>
              Finish this later
            </Button>
          </Row>
        </Stack>
        <div className={styles.saving}>
          <SaveState draft={draft} />
        </div>
      </form>
    </Page>
  );
}
