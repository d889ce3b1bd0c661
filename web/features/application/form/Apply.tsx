import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { entriesOf, isKeyOf } from '#shared/lib/objects.ts';
import { DocumentPage } from '#web/features/application/documents/DocumentPage.tsx';
import { documentGroups, useApplication } from './application.ts';
import { CheckAnswers } from './CheckAnswers.tsx';
import { Checklist } from './Checklist.tsx';
import { Declaration } from './Declaration.tsx';
import { Questions } from './Questions.tsx';
import { TaskList } from './TaskList.tsx';

export default function Apply(): ReactNode {
  const { base, sections } = useApplication();
  const listOf = (slot?: { group: string }): string =>
    slot && isKeyOf(documentGroups, slot.group) ? `${base}/${documentGroups[slot.group].path}` : base;
  return (
    <Routes>
      <Route index element={<TaskList />} />
      {sections.flatMap((section) =>
        section.pages.map((page) => (
          <Route
            key={page.path}
            path={page.path}
            element={<Questions key={page.path} section={section} page={page} />}
          />
        )),
      )}
      {entriesOf(documentGroups).map(([group, { path }]) => (
        <Route key={path} path={path} element={<Checklist key={path} group={group} />} />
      ))}
      <Route path="document/:slot" element={<DocumentPage listOf={listOf} />} />
      <Route path="check" element={<CheckAnswers />} />
      <Route path="declaration" element={<Declaration />} />
      <Route path="*" element={<Navigate to={base} replace />} />
    </Routes>
  );
}
