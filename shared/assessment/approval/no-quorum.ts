import type { Person } from '#shared/lib/roles.ts';
import { actsAs } from '#shared/project/access.ts';
import type { Project } from '#shared/project/model.ts';
import { openTask } from '#shared/project/progress.ts';

/** Why the open vote cannot reach its quorum, and who can mend that. Empty if it can. */
export function whyNoQuorum(
  { head, records: { ballot } }: Project,
  members: readonly Person[],
  quorum: number,
): string {
  if (!openTask(head, 'AWAITINGCIC')) return '';
  const mayVote = members.filter((each) => actsAs(head, each, 'committeeMember') && each.id !== ballot.motion?.by.id);
  // A vote still counts after its member has left the committee.
  const haveVoted = ballot.votes.filter(({ choice }) => choice !== 'recused').map(({ by }) => by);
  const { size } = new Set([...mayVote, ...haveVoted].map(({ id }) => id));
  if (size >= quorum) return '';
  const voters = size === 0 ? 'no member' : size === 1 ? 'only 1 member' : `only ${size} members`;
  return `The quorum is ${quorum}, and ${voters} can vote on this project. An administrator can appoint another committee member, or lower the quorum.`;
}
