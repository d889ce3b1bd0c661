import type { ReactNode } from 'react';
import { SlotRows } from '#web/features/application/documents/SlotRows.tsx';
import { isHeld, useSlots } from '#web/features/application/documents/slots.ts';
import { LinkRow, Rows } from '#web/features/application/Rows.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Row, Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { AnswerCards } from './AnswerCards.tsx';
import { useApplication } from './application.ts';

export function CheckAnswers(): ReactNode {
  const { base, back, eligibility, application, pages, faultsOn } = useApplication();
  const unfinished = pages.filter((page) => faultsOn(page).length > 0);
  return (
    <Page title="Check your answers" lead="You cannot change them once you have sent them." back={back}>
      <Loaded query={useSlots()}>
        {(slots) => {
          const lacking = slots.filter((slot) => slot.required && !isHeld(slot));
          const held = slots.filter((slot) => isHeld(slot) && slot.mayAttach);
          const isReady = unfinished.length + lacking.length === 0;
          return (
            <>
              {!isReady && (
                <Stack gap="tight">
                  <h2>Finish these before you sign</h2>
                  {unfinished.length > 0 && (
                    <Rows>
                      {unfinished.map((page) => (
                        <LinkRow
                          key={page.path}
                          to={`${base}/${page.path}?change`}
                          title={page.title}
                          hint={faultsOn(page)[0]?.message}
                        />
                      ))}
                    </Rows>
                  )}
                  {lacking.length > 0 && <SlotRows slots={lacking} base={`${base}/document`} />}
                </Stack>
              )}
              <AnswerCards
                values={{ eligibility: eligibility.values, application: application.values }}
                actionFor={({ path, title }) => (
                  <ButtonLink look="quiet" to={`${base}/${path}?change`} aria-label={`Change: ${title}`}>
                    Change
                  </ButtonLink>
                )}
              />
              {held.length > 0 && (
                <Stack gap="tight">
                  <h2>Documents</h2>
                  <SlotRows slots={held} base={`${base}/document`} />
                </Stack>
              )}
              <Row>
                <ButtonLink look="primary" to={isReady ? `${base}/declaration` : base}>
                  {isReady ? 'These are right. Go on to sign' : 'Go back to finish'}
                </ButtonLink>
              </Row>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
