import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import Checks from './Checks.tsx';

export default function ChecksTask(): ReactNode {
  return (
    <>
      <Checks />
      <DecisionBar />
    </>
  );
}
