import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** Debounces a value: it changes only when the typing pauses. */
export function useTypingPause<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  const json = JSON.stringify(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(json)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [json]);
  return settled;
}
