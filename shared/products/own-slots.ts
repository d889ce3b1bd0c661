/** The slot of a kind of document that the fund has named itself. The prefix keeps it apart from every field and shipped slot. */
export type OwnSlotName = `own-${string}`;

export function ownSlotName(key: string): OwnSlotName {
  return `own-${key}`;
}

export function isOwnSlotName(name: string): name is OwnSlotName {
  return /^own-[\w-]{1,100}$/.test(name);
}
