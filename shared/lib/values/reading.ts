/** What someone typed, read into its one stored form, or the reason that it can't be. */
export type Reading = { ok: true; value: string } | { ok: false; message: string };

export function accepted(value: string): Reading {
  return { ok: true, value };
}

export function refused(message: string): Reading {
  return { ok: false, message };
}
