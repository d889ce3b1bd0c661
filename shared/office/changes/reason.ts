import { text } from '#shared/lib/api/scalars.ts';

export const reasonForChange = text.max(500, 'A reason can have at most 500 characters.');
