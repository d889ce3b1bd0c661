/** The stored data fails a check, so the fund will not sign a pack of it. The problems are shown to whoever asked. */
export class PackFault extends Error {
  override readonly name = 'PackFault';

  constructor(readonly problems: readonly string[]) {
    super(problems.join(' '));
  }
}

export function refuseToSign(problems: readonly string[]): void {
  if (problems.length > 0) throw new PackFault(problems);
}
