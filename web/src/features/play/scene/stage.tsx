import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { SpreadRow } from '../../../ui/layout/layout';
import { tint } from '../../../ui/theme/palettes';
import { useMoveTokenMutation } from '../changes.generated';
import { Sign } from '../parts/sign';
import { viewerCanRunGame, ownTurnOf, isPlaying, type TableProps } from '../table-props';
import { Clocks } from './clocks';
import { Token } from './token';
import night from '../../../ui/game/night-scene.svg';
import market from './market.svg';

const BACKDROP_URLS = { NIGHT: night, MARKET: market };

const STAGE = {
  flex: '1 0 auto',
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  p: 1.5,
  color: 'text.primary',
  bgcolor: 'background.default',
  backgroundSize: 'cover',
  backgroundPosition: 'center',
};

const TOKENS = {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  alignItems: 'start',
  mt: 'auto',
};

/** Shows the backdrop, zones and tokens. A token is moved by choosing it, and then a zone. */
export function Stage({ table }: TableProps): ReactNode {
  const { t } = useTranslation('table');
  const { enqueue, failures } = useAction();
  const [moveToken] = useMoveTokenMutation();
  const [selectedId, setSelectedId] = useState<string | null>(null);
  const { title, backdrop, pictureUrl, zones } = table.scene;
  const selected = table.turnOrder.find(({ id }) => id === selectedId);

  function move(turnId: string, zoneId: string): void {
    setSelectedId(null);
    void enqueue(() =>
      moveToken({ variables: { gameSessionId: table.gameSession.id, turnId, zoneId } }),
    );
  }

  function tokensIn(zoneId: string | null): ReactNode {
    const turns = table.turnOrder.filter((turn) => turn.zoneId === zoneId);
    return turns.map((turn) => {
      const isMovable =
        zones.length > 0 &&
        isPlaying(table) &&
        (viewerCanRunGame(table) || turn === ownTurnOf(table));
      const toggle = (): void => setSelectedId(turn === selected ? null : turn.id);
      return (
        <Token
          key={turn.id}
          turn={turn}
          isSelected={turn === selected}
          onSelect={isMovable ? toggle : undefined}
        />
      );
    });
  }

  return (
    <Box
      data-theme="dark"
      sx={STAGE}
      style={{ backgroundImage: `url("${pictureUrl ?? BACKDROP_URLS[backdrop]}")` }}
    >
      <SpreadRow sx={{ alignItems: 'start' }}>
        {title && (
          <Typography
            variant="h2"
            sx={{
              px: 1,
              fontSize: '1.6rem',
              overflowWrap: 'anywhere',
              borderRadius: 1,
              bgcolor: tint('#0C1715', 80),
            }}
          >
            {title}
          </Typography>
        )}
        <Clocks table={table} />
      </SpreadRow>
      <FailureAlert failures={failures} />
      <Box sx={{ display: 'flex', flexDirection: { xs: 'column', sm: 'row' }, gap: 1, mt: 'auto' }}>
        {zones.map(({ id, name }) => {
          const isOffered = selected !== undefined && selected.zoneId !== id;
          return (
            <Stack
              key={id}
              role="group"
              aria-label={name}
              sx={{
                flex: { sm: '1 1 0' },
                minWidth: 0,
                alignItems: 'center',
                minHeight: { xs: 72, sm: 230 },
                pb: 0.5,
                border: '1px dashed',
                borderRadius: 2,
                borderColor: isOffered ? 'primary.main' : 'text.secondary',
              }}
            >
              <ButtonBase
                disabled={!isOffered}
                aria-label={
                  isOffered ? t('scene.moveTo', { name: selected.name, zone: name }) : undefined
                }
                onClick={() => selected && move(selected.id, id)}
                sx={{ width: '100%', minHeight: 44, flex: 1, alignItems: 'start', pt: 0.75 }}
              >
                <Sign color={isOffered ? '#F2B134' : undefined}>{name}</Sign>
              </ButtonBase>
              <Box sx={TOKENS}>{tokensIn(id)}</Box>
            </Stack>
          );
        })}
      </Box>
      <Box sx={{ ...TOKENS, mt: 0, '&:empty': { display: 'none' } }}>{tokensIn(null)}</Box>
    </Box>
  );
}
