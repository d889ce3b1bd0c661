/** What is stored fails a check, so the fund will not sign it. Whoever asked for the pack reads the problems. */
export class PackFault extends Error {
  override readonly name = 'PackFault';

  constructor(readonly problems: readonly string[]) {
    super(problems.join(' '));
  }
}

export function refuseToSign(problems: readonly string[]): void {
  if (problems.length > 0) throw new PackFault(problems);
}
