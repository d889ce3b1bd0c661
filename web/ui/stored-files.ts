import { createContext, use } from 'react';

/** How the controls send and fetch files. The app provides it, so that `ui` needn't know the API. */
export interface StoredFiles {
  upload: (file: File, options: { ownerId?: number; onProgress: (part: number) => void }) => Promise<{ path: string }>;
  linkTo: (path: string, isDownload?: boolean) => Promise<{ url: string; contentType: string }>;
}

/** The mutation key of a form's upload. Nothing is decided on a project while one is on its way. */
export const UPLOADING = ['uploading'];

export const StoredFilesContext = createContext<StoredFiles | null>(null);

export function useStoredFiles(): StoredFiles {
  const files = use(StoredFilesContext);
  if (!files) throw new Error('useStoredFiles is for pages behind the sign-in.');
  return files;
}
