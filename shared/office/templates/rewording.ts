import { linesOf } from '#shared/contracting/agreements/template.ts';
import { type Template, type TemplateName, templateTitles } from '#shared/contracting/agreements/templates.ts';
import { isSame } from '#shared/lib/objects.ts';
import type { Approval, Happening, NamedTemplate, Office, OfficeChange } from '#shared/office/changes/model.ts';
import { proposerAndSponsors } from '#shared/office/people/changes.ts';
import type { Context } from '#shared/project/model.ts';

type Differences = NonNullable<Happening['differences']>;

/** Each run of lines that differs. Lines are matched in order, so one that has only moved shows as well. */
export function wordingDifferences(before: string, after: string): Differences {
  const old = linesOf(before).filter(Boolean);
  const differences: Differences = [];
  let run = { line: 0, added: [] as string[], oldFrom: 0 };
  const endRun = (line: number, oldTo: number): void => {
    const [from, to] = [old.slice(run.oldFrom, oldTo).join('\n'), run.added.join('\n')];
    if (from || to) differences.push({ label: `Line ${run.line || line}`, from, to });
    run = { line: 0, added: [], oldFrom: oldTo + 1 };
  };
  const lines = linesOf(after);
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const match = old.indexOf(line, run.oldFrom);
    if (match >= 0) endRun(index + 1, match);
    else {
      run.line ||= index + 1;
      run.added.push(line);
    }
  }
  endRun(lines.length + 1, old.length);
  return differences;
}

export function describeRewording(name: TemplateName): string {
  return `new wording for the template “${templateTitles[name]}”`;
}

export function waitingRewording(waiting: readonly Approval[], name: TemplateName): Approval | undefined {
  return waiting.find(({ asks: { proposal } }) => 'template' in proposal && proposal.template.name === name);
}

/** Saves or proposes the next revision. A template has at most one proposal waiting, so this replaces an earlier one. */
export function changeOfTemplate(
  present: Template,
  next: NamedTemplate,
  office: Office,
  context: Context,
): OfficeChange {
  const earlier = waitingRewording(office.waiting, next.name);
  // Saving the standard wording as it is says that the fund has adopted it.
  const isUnchanged = present.revision > 0 && next.wording === present.wording;
  if (isUnchanged || isSame(earlier?.asks.proposal, { template: next })) return { happenings: [] };
  const subject = describeRewording(next.name);
  const withdrawals: Happening[] = earlier
    ? [
        {
          kind: 'settings',
          what: `withdrew the proposal of ${subject}`,
          answers: { approvalId: earlier.seq, outcome: 'withdrawn' },
        },
      ]
    : [];
  const differences = wordingDifferences(present.wording, next.wording);
  const common = { kind: 'settings', differences, isAnnounced: differences.length > 0 } as const;
  // A change to blank lines alone prints the same, and leaves nothing to decide on.
  if (office.settings.needsSecondPerson && differences.length > 0) {
    const excluded = [...new Set([...proposerAndSponsors(office, context), ...(earlier?.asks.excluded ?? [])])];
    const asks = { proposal: { template: next }, excluded };
    return { happenings: [...withdrawals, { ...common, what: `proposed ${subject}`, asks }] };
  }
  const by = { id: context.actor.id, name: context.actor.name };
  return {
    happenings: [...withdrawals, { ...common, what: `saved ${subject}` }],
    template: { ...next, by, at: context.now },
  };
}
