import { Camera } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Visit } from '#shared/assessment/visits/visits.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { useQueue } from '#web/data/unsent/use-queue.ts';
import { type VisitPhotoQueue, visitPhotosOf, type WaitingPhoto } from '#web/data/unsent/visit-photos.ts';
import { useProject } from '#web/project/open-project.ts';
import { FileViewer } from '#web/ui/FileViewer.tsx';
import { FilePicker } from '#web/ui/form/FileField.tsx';
import { RemoveButton } from '#web/ui/form/Remove.tsx';
import { Row, Stack } from '#web/ui/Layout.tsx';
import { Badge, Callout } from '#web/ui/Status.tsx';
import styles from './visits.module.css';

export function useVisitPhotos(): VisitPhotoQueue {
  return useQueue(visitPhotosOf(useProject().project.id));
}

function Unsent({ photo: { file, status, problem }, title }: { photo: WaitingPhoto; title: string }): ReactNode {
  const [url, setUrl] = useState('');
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  if (status === 'refused')
    return (
      <Callout tone="wrong" title={`${title} was not accepted`}>
        {problem}
      </Callout>
    );
  return url && <img src={url} alt={title} className={styles.preview} onError={() => setUrl('')} />;
}

const states = { sending: 'Sending…', waiting: 'Waiting for a signal', refused: '' };

interface Props {
  visit: Visit;
  onClear: (name: string) => void;
  /** The control for a photo's description. */
  describe: (name: string) => ReactNode;
}

export function Photos({ visit: { layout, prefix, values }, onClear, describe }: Props): ReactNode {
  const queue = useVisitPhotos();
  const places = layout.photos.map(([name, description], index) => ({
    ...{ name, description, title: `Photo ${index + 1}` },
    ...{ path: textIn(values[name]), unsent: queue.photos[prefix + name] },
  }));
  const free = places.filter(({ path, unsent }) => !path && !unsent);
  const take = (files: File[]): void => {
    for (const [index, file] of files.entries()) if (free[index]) queue.add(prefix + free[index].name, file);
  };
  return (
    <Stack>
      <h3>Photos</h3>
      {places
        .filter((place) => !free.includes(place))
        .map(({ name, description, title, path, unsent }) => (
          <Stack key={name} gap="tight" className={styles.photo}>
            {unsent ? (
              <Unsent photo={unsent} title={title} />
            ) : (
              navigator.onLine && <FileViewer path={path} title={title} />
            )}
            {describe(description)}
            <Row isSpread>
              {unsent?.status !== 'refused' && (
                <Badge tone={unsent ? 'neutral' : 'good'}>{unsent ? states[unsent.status] : 'Sent'}</Badge>
              )}
              <RemoveButton
                onClick={() => {
                  queue.discard(prefix + name);
                  for (const each of [name, description]) onClear(each);
                }}
              >
                Remove {title.toLowerCase()}
              </RemoveButton>
            </Row>
          </Stack>
        ))}
      {free.length > 0 && (
        <div>
          <FilePicker input={{ accept: 'image/*' }} onPick={take}>
            <Camera /> Add a photo
          </FilePicker>
        </div>
      )}
    </Stack>
  );
}
