/** The result of parsing what someone typed: the value to store, or a message that says what is wrong. */
export type Reading = { ok: true; value: string } | { ok: false; message: string };

export function accepted(value: string): Reading {
  return { ok: true, value };
}

export function refused(message: string): Reading {
  return { ok: false, message };
}
