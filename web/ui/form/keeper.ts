import { createContext } from 'react';
import type { Edit, Edits } from '#shared/lib/forms/edits.ts';

/** Where a form's answers wait on the device. The app provides it behind the sign-in, so a visitor's forms keep nothing. */
export interface FormKeeper {
  /** Gives what was typed earlier. The form counts as on screen until `close`. */
  open: (id: string) => Promise<{ edits: Edits; at: string } | undefined>;
  close: (id: string) => void;
  /** `undefined` takes an answer away. */
  write: (id: string, title: string, edits: Readonly<Record<string, Edit | undefined>>) => void;
  forget: (id: string) => void;
  /** Notes why sending failed, to be shown if the form goes from the screen. */
  noteFailure: (id: string, error: Error) => void;
  /** Holds a file whose upload failed after its field had left the screen. */
  keepFile: (title: string, file: File, error: Error) => void;
}

export const FormKeeperContext = createContext<FormKeeper | null>(null);
