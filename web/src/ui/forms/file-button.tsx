import Button, { type ButtonProps } from '@mui/material/Button';
import { useRef, type ReactNode } from 'react';

type FileButtonProps = ButtonProps & { accept: string; onFile: (file: File) => unknown };

export function FileButton({ accept, onFile, ...props }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outlined" {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // The input is cleared so that choosing the same file again fires a change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
