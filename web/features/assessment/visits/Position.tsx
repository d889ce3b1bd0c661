import { useMutation } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { Stack } from '#web/ui/Layout.tsx';

/** With no signal a phone has only satellites to go by, which can take this long. */
const PATIENCE_MS = 45_000;

function locate(): Promise<string> {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) =>
        resolve(
          `${coords.latitude.toFixed(5)}, ${coords.longitude.toFixed(5)} (within ${Math.ceil(coords.accuracy)} m)`,
        ),
      (error) => {
        const advice =
          error.code === error.PERMISSION_DENIED
            ? 'Allow this site to use your location, or type it.'
            : 'The device could not find its position. Try again in the open, or type it.';
        reject(new Error(advice));
      },
      { enableHighAccuracy: true, timeout: PATIENCE_MS },
    );
  });
}

export function Position({ value, onChange }: { value: string; onChange: (value: string) => void }): ReactNode {
  const locating = useMutation({ mutationFn: locate, onSuccess: (position) => onChange(position) });
  return (
    <Stack gap="tight">
      <TextField
        label="GPS position"
        value={value}
        onChange={onChange}
        error={value ? undefined : locating.error?.message}
      />
      <div>
        <Button isBusy={locating.isPending} onClick={() => locating.mutate()}>
          <LocateFixed /> {locating.isPending ? 'Finding you…' : 'Use my position'}
        </Button>
      </div>
    </Stack>
  );
}
