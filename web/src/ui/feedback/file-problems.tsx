import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Failure } from '../../lib/actions/failures';

/** Lists what is wrong with a file, and where in the file each problem is. */
export function FileProblems({
  title,
  failures,
}: {
  title: string;
  failures: Failure[];
}): ReactNode {
  if (failures.length === 0) return null;
  return (
    <Alert severity="error">
      <strong>{title}</strong>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {failures.map(({ field, text }, index) => (
          <li key={index}>
            {field && <code>{field}: </code>}
            {text}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
