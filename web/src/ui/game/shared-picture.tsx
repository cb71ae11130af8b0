import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** The height is fixed, so that the text around it does not jump when the picture arrives. */
const PICTURE = {
  display: 'block',
  height: 160,
  maxWidth: '100%',
  objectFit: 'contain',
  borderRadius: 1,
};

/** Shows a picture from a message. It opens at full size in another tab. */
export function SharedPicture({ url, alt }: { url: string; alt: string }): ReactNode {
  return (
    <Box
      component="a"
      href={url}
      target="_blank"
      rel="noreferrer"
      sx={{ display: 'block', width: 'fit-content', mt: 0.5 }}
    >
      <Box component="img" src={url} alt={alt} sx={PICTURE} />
    </Box>
  );
}
