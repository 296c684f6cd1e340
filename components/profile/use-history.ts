import { useEffect, useState } from 'react';
import type { RunRecord } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';

/** The player's past runs, newest first, once they have been read. */
export function useHistory(): readonly RunRecord[] | undefined {
  const { profile } = usePlayer();
  const [records, setRecords] = useState<readonly RunRecord[]>();
  useEffect(() => {
    void profile.history().then(setRecords);
  }, [profile]);
  return records;
}
