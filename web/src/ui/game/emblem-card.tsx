import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Panel } from '../layout/panel';
import { CARD_LINK, LINKED_CARD } from '../theme/global-styles';
import { Emblem } from './emblem';
import type { EmblemName } from './emblem-names';

interface EmblemCardProps {
  emblem: EmblemName;
  color?: string;
  title: string;
  text: string;
  heading?: 'h2' | 'h3';
  /** Makes the whole card a link. */
  href?: string;
}

export function EmblemCard({
  emblem,
  color,
  title,
  text,
  heading = 'h3',
  href,
}: EmblemCardProps): ReactNode {
  return (
    <Panel sx={{ gap: 1, ...(href && LINKED_CARD) }}>
      <Emblem name={emblem} size={48} color={color} />
      <Typography variant="h3" component={heading} sx={{ mt: 0.5 }}>
        {href ? (
          <Link href={href} sx={CARD_LINK}>
            {title}
          </Link>
        ) : (
          title
        )}
      </Typography>
      <Typography color="textSecondary">{text}</Typography>
    </Panel>
  );
}
