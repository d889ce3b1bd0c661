import { type ReactNode, useState } from 'react';
import { type ShippedSlotName, slots } from '#shared/application/documents/slots.ts';
import { applicationTypes } from '#shared/application/form/application-form.ts';
import { isKeyOf } from '#shared/lib/objects.ts';
import { addToEnquiry } from '#web/data/enquiry.ts';
import { useSite } from '#web/data/site.ts';
import { Checkbox, Radios } from '#web/ui/form/Choices.tsx';
import { Card, Muted, Row } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { ApplyButton } from './ApplyButton.tsx';
import styles from './landing.module.css';

function Documents({ names }: { names: readonly ShippedSlotName[] }): ReactNode {
  const months = useSite().data?.validMonths;
  return (
    <ul className={styles.points}>
      {names.map((name) => {
        const { label, hint } = slots[name];
        const validMonths = months?.[name] ?? slots[name].validMonths;
        return (
          <li key={name}>
            <h3>{label}</h3>
            <Muted>
              {hint} {validMonths && `It must be dated in the last ${validMonths} months.`}
            </Muted>
          </li>
        );
      })}
    </ul>
  );
}

export default function WhatToGather(): ReactNode {
  const [type, setType] = useState('');
  const [isSoleProprietor, setSoleProprietor] = useState(false);
  const chooseType = (applicationType: string): void => {
    setType(applicationType);
    addToEnquiry('application', { applicationType });
  };
  const chooseEntity = (isSole: boolean): void => {
    setSoleProprietor(isSole);
    addToEnquiry('application', { entityType: isSole ? 'soleProprietor' : '' });
  };
  return (
    <Page
      title="What do I need?"
      lead="Photos from your phone are fine. You can start without them, and add them later."
      back={{ to: '/', label: 'Home' }}
    >
      <Loaded query={useSite()}>
        {({ checklists }) => (
          <>
            <Card title="For the order">
              <Radios label="What have you been given?" options={applicationTypes} value={type} onChange={chooseType} />
              {isKeyOf(checklists, type) && <Documents names={checklists[type]} />}
            </Card>
            <Card title="About your business">
              <Checkbox label="I am a sole proprietor" isChecked={isSoleProprietor} onChange={chooseEntity} />
              <Documents names={checklists[isSoleProprietor ? 'soleProprietor' : 'company']} />
              <Muted>Add your CIDB or NHBRC registration, and your joint venture agreement, if you have them.</Muted>
            </Card>
          </>
        )}
      </Loaded>
      <Card title="Have these at hand too">
        <p>
          Your tax number, your bank account number, and the ID number of each owner. To sign, you need one witness.
        </p>
      </Card>
      <Row>
        <ApplyButton look="primary" />
      </Row>
    </Page>
  );
}
