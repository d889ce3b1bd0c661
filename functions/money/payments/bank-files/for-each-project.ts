const AT_ONCE = 10;

/** Calls `work` for each project in the picks, a few at a time, with the ids of that project's picked payments. */
export async function forEachProject<Result>(
  picks: readonly { projectId: number; paymentId: string }[],
  work: (projectId: number, paymentIds: string[]) => Promise<Result>,
): Promise<Result[]> {
  const projectIds = [...new Set(picks.map(({ projectId }) => projectId))];
  const idsOf = (id: number): string[] =>
    picks.filter(({ projectId }) => projectId === id).map((pick) => pick.paymentId);
  const results: Result[] = [];
  for (let start = 0; start < projectIds.length; start += AT_ONCE) {
    const some = projectIds.slice(start, start + AT_ONCE);
    results.push(...(await Promise.all(some.map((id) => work(id, [...new Set(idsOf(id))])))));
  }
  return results;
}
