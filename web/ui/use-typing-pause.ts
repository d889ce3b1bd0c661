import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** A value as it stood when the typing last paused. */
export function useTypingPause<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  const json = JSON.stringify(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(json)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [json]);
  return settled;
}
