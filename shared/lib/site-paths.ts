/** Addresses on the site that mail and notices lead to. */
export function projectPath(side: 'applicant' | 'staff', id: number): string {
  return side === 'applicant' ? `/applications/${id}` : `/desk/projects/${id}`;
}
